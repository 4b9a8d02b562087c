// Fighting creatures trains the weapon's skill and defence.
/** @import { Player, Unit } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";
import { clamp } from "../lib/numbers.js";
import { chance } from "../lib/random.js";
import { playerBehind } from "../units/masters.js";
import { ATTRIBUTES } from "../units/modifiers.js";
import { SKILL_PER_LEVEL, sheet } from "../units/stats.js";
import { greyLevel } from "./kill-experience.js";
import { baseSkill, isTrainable, Skill, trainSkill } from "./skills.js";

const INTELLECT = ATTRIBUTES.indexOf("intellect");
const FISHING = 356;
/** The chance is even at `easyShare` of the cap, and falls from there. The last points come slower still. */
const WEAPON = { easyShare: 0.9, even: 50, perShareLeft: 507, slowPoints: 3, perIntellect: 0.02, mostForIntellect: 10 };
const DEFENSE = { perPoint: 3, leastLevels: 3, mostLevelsAbove: 5 };

/** @param {Player} player @param {{ value: number, max: number }} skill */
function weaponChance(player, { value, max }) {
  const share = value / max;
  const missing = max - value;
  const wits = Math.min(WEAPON.mostForIntellect, player.get(Field.stats, INTELLECT) * WEAPON.perIntellect);
  if (share < WEAPON.easyShare) return (WEAPON.even * WEAPON.easyShare) / share + wits;
  const slowing = missing > WEAPON.slowPoints ? 1 : 2 * (WEAPON.slowPoints + 1 - missing);
  return ((1 - share) * WEAPON.perShareLeft) / slowing + wits;
}

/** @param {Player} player @param {number} hand @param {Unit} target */
export function practiseWeapon(player, hand, target) {
  const id = sheet(player).weapons[hand]?.skillLine ?? 0;
  if (!isTrainable(player, id) || id === FISHING || playerBehind(target)) return;
  const skill = baseSkill(player, id);
  if (skill && chance(weaponChance(player, skill))) trainSkill(player, id);
}

/** @param {Player} player @param {Unit} attacker */
export function practiseDefense(player, attacker) {
  if (!isTrainable(player, Skill.Defense) || playerBehind(attacker)) return;
  const { level } = player;
  const missing = level * SKILL_PER_LEVEL - (baseSkill(player, Skill.Defense)?.value ?? Infinity);
  if (missing <= 0) return;
  const grey = greyLevel(level);
  const challenge = clamp(attacker.level - grey, DEFENSE.leastLevels, level + DEFENSE.mostLevelsAbove - grey);
  if (chance((DEFENSE.perPoint * challenge * missing) / level)) trainSkill(player, Skill.Defense);
}
