// A creature's blow from behind can slow the one who runs from it.
/** @import { Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { chance } from "../lib/random.js";
import { castSpell } from "../spells/cast.js";
import { isAlive } from "../units/life.js";
import { playerBehind } from "../units/masters.js";
import { SKILL_PER_LEVEL, sheet } from "../units/stats.js";

const DAZED = 1604;
/** Beginners are dazed less: the chance grows with their level until it is the usual one. */
const CHANCE = { first: 0.5, perLevel: 0.65, usual: 20, perSkillPoint: 0.2, most: 40 };

/** @param {Unit} attacker @param {Unit} target */
function dazeChance(attacker, target) {
  const base = Math.min(CHANCE.usual, CHANCE.first + CHANCE.perLevel * target.level);
  const lead = attacker.level * SKILL_PER_LEVEL - sheet(target).defense;
  return Math.min(CHANCE.most, base + lead * CHANCE.perSkillPoint);
}

/** @param {Unit} attacker Its swing has done damage from behind. @param {Unit} target */
export function rollDaze(attacker, target) {
  if (playerBehind(attacker) || !isAlive(target)) return;
  const spell = chance(dazeChance(attacker, target)) && content.spell(DAZED);
  if (spell) castSpell(attacker, spell, { target, triggered: true });
}
