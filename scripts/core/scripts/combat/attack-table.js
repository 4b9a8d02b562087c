/** @import { Unit } from "realmsmith/host" */
/** @import { Weapon } from "../units/stats.js" */
/** @import { Outcome } from "./damage.js" */
import { content } from "realmsmith/host";
import { faces } from "../lib/geometry.js";
import { clamp } from "../lib/numbers.js";
import { between } from "../lib/random.js";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { modified } from "../units/modifiers.js";
import { isStanding } from "../units/posture.js";
import { Hand, SKILL_PER_LEVEL, sheet } from "../units/stats.js";

/** The chance of each outcome in percent. One roll goes through them in this order, and what is left is a plain hit.
 * @typedef {Record<"miss" | "dodge" | "parry" | "glancing" | "block" | "critical" | "crushing", number>} AttackTable */

/** @type {readonly (keyof AttackTable)[]} */
const ORDER = ["miss", "dodge", "parry", "glancing", "block", "critical", "crushing"];

/** What a point of weapon skill or defence is worth, in percent. */
export const PER_SKILL_POINT = 0.04;
const PER_POINT_AGAINST_CREATURES = 0.1;
const PER_POINT_WHEN_OUTMATCHED = 0.2;
const OUTMATCHED_GAP = 10;
const BASE_MISS = 5;
const DUAL_WIELD_MISS = 19;
/** Creatures below this level avoid less. */
const FULL_AVOIDANCE_LEVEL = 10;
const GLANCING = { base: 10, perPoint: 2 };
const GLANCING_LOW = { base: 1.3, perPoint: 0.05, least: 0.01, most: 0.91 };
const GLANCING_HIGH = { base: 1.2, perPoint: 0.03, least: 0.2, most: 0.99 };
const CRUSHING = { gap: 15, perPoint: 2, multiplier: 1.5 };
export const WEAPON_CRIT_MULTIPLIER = 2;

/** @param {number} base @param {number} shift @param {number} share */
function avoidance(base, shift, share) {
  return base > 0 ? Math.max(0, base + shift) * share : 0;
}

/** @param {Unit} attacker @param {Unit} target */
function crushingChance(attacker, target) {
  const gap = attacker.level * SKILL_PER_LEVEL - Math.min(sheet(target).defense, target.level * SKILL_PER_LEVEL);
  if (gap < CRUSHING.gap || content.creature(attacker.entry)?.traits.noCrush) return 0;
  return gap * CRUSHING.perPoint - CRUSHING.gap;
}

/** The table of an ability, which neither glances nor crushes.
 * @param {Unit} attacker @param {Unit} target @param {Weapon} weapon @returns {AttackTable} */
export function abilityTable(attacker, target, weapon) {
  const defender = sheet(target);
  const player = isPlayer(target);
  const gap = defender.defense - weapon.skill;
  const perPoint = player ? PER_SKILL_POINT : PER_POINT_AGAINST_CREATURES;
  const perMissPoint = !player && gap > OUTMATCHED_GAP ? PER_POINT_WHEN_OUTMATCHED : perPoint;
  // The sheets already count how far each side's own skill is from what its level allows.
  const shift = (target.level * SKILL_PER_LEVEL - weapon.skill) * perPoint;
  const critGap = defender.defense - attacker.level * SKILL_PER_LEVEL;
  const share = player ? 1 : Math.min(1, target.level / FULL_AVOIDANCE_LEVEL);
  const alert = !control(target).stunned && (!player || isStanding(target));
  const facing = alert && faces(target, attacker);
  return {
    miss: Math.max(0, (BASE_MISS + gap * perMissPoint) * share - modified(sheet(attacker).modifiers, "hit")),
    dodge: facing || (alert && !player) ? avoidance(defender.dodge, shift, share) : 0,
    parry: facing ? avoidance(defender.parry, shift, share) : 0,
    glancing: 0,
    block: facing ? avoidance(defender.block, player ? shift : Math.min(0, shift), share) : 0,
    critical: Math.max(
      0,
      weapon.crit - critGap * (!player && critGap > 0 ? PER_POINT_WHEN_OUTMATCHED : PER_SKILL_POINT),
    ),
    crushing: 0,
  };
}

/** The table of an ordinary swing.
 * @param {Unit} attacker @param {Unit} target @param {Weapon} weapon */
export function swingTable(attacker, target, weapon) {
  const table = abilityTable(attacker, target, weapon);
  if (sheet(attacker).weapons[Hand.Off]) table.miss += DUAL_WIELD_MISS;
  if (!isPlayer(attacker)) table.crushing = crushingChance(attacker, target);
  else if (!isPlayer(target)) {
    const gap = sheet(target).defense - Math.min(weapon.skill, attacker.level * SKILL_PER_LEVEL);
    table.glancing = Math.max(0, GLANCING.base + gap * GLANCING.perPoint);
  }
  if (isPlayer(target) && !isStanding(target)) table.critical = 100;
  return table;
}

/** @param {AttackTable} table @returns {Outcome} */
export function rollOutcome(table) {
  let left = Math.random() * 100;
  for (let i = 0; i < ORDER.length; i++) {
    left -= table[ORDER[i]];
    if (left < 0) return ORDER[i];
  }
  return "hit";
}

/** @param {typeof GLANCING_LOW} bound @param {number} gap */
function glancingBound(bound, gap) {
  return clamp(bound.base - bound.perPoint * gap, bound.least, bound.most);
}

/** What an outcome multiplies a swing's damage by.
 * @param {Outcome} outcome @param {Unit} target @param {Weapon} weapon */
export function swingMultiplier(outcome, target, weapon) {
  if (outcome === "critical") return WEAPON_CRIT_MULTIPLIER;
  if (outcome === "crushing") return CRUSHING.multiplier;
  if (outcome !== "glancing") return 1;
  const gap = sheet(target).defense - weapon.skill;
  return between(glancingBound(GLANCING_LOW, gap), glancingBound(GLANCING_HIGH, gap));
}
