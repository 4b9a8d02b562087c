"use lean";
/** @import { Unit } from "realmsmith/host" */
/** @import { Modifiers } from "../units/modifiers.js" */
/** @import { Weapon } from "../units/stats.js" */
/** @import { Outcome } from "./damage.js" */

import { content } from "realmsmith/host";
import { Class, SpellSchool } from "realmsmith/protocol";
import { faces } from "../lib/geometry.js";
import { THIS_LOAD } from "../lib/load.js";
import { clamp } from "../lib/numbers.js";
import { between } from "../lib/random.js";
import { isCasting, waitingCasts } from "../spells/cast.js";
import { WEAPON_CRIT_AGAINST, WEAPON_HIT, WEAPON_HIT_AGAINST } from "../units/combat-stats.js";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { playerBehind } from "../units/masters.js";
import { isStanding } from "../units/posture.js";
import { Hand, SKILL_PER_LEVEL, sheet } from "../units/stats.js";

/** The chance of each outcome in percent. One roll goes through them in this order, and what is left is a plain hit.
 * A chance below zero counts as none.
 * @typedef {Record<"miss" | "dodge" | "parry" | "glancing" | "block" | "critical" | "crushing", number>} AttackTable */

/** @type {readonly (keyof AttackTable)[]} */
const ORDER = ["miss", "dodge", "parry", "glancing", "block", "critical", "crushing"];
const OUTCOMES = ORDER.length;

/** A weapon keeps the table of its last swing, with all that it was worked out from.
 * @typedef {{ table: AttackTable, load: object, own: Modifiers, against: Modifiers, stance: number }} LastTable */

/** The bits of how two units stand at a blow. */
const SEATED = 1;
const ALERT = 2;
const FACING = 4;
const TWO_HANDS = 8;

/** What a point of weapon skill or defence is worth, in percent. */
export const PER_SKILL_POINT = 0.04;
const PER_POINT_AGAINST_CREATURES = 0.1;
const PER_POINT_WHEN_OUTMATCHED = 0.2;
const OUTMATCHED_GAP = 10;
const BASE_MISS = 5;
const MOST_MISS = 60;
const DUAL_WIELD_MISS = 19;
/** Creatures below this level avoid less. */
const FULL_AVOIDANCE_LEVEL = 10;
const PARRY_PER_POINT = { usual: 0.2, outmatched: 0.6 };
const GLANCING = { base: 10, perPoint: 2, most: 40 };
const GLANCING_LOW = { base: 1.3, perPoint: 0.05, least: 0.01, most: 0.91, casterLoss: 0.7 };
const GLANCING_HIGH = { base: 1.2, perPoint: 0.03, least: 0.2, most: 0.99, casterLoss: 0.3 };
const CASTERS = [Class.Priest, Class.Mage, Class.Warlock];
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

/** Against a far better defence the first percent of a bonus to hit counts for nothing.
 * @param {Unit} attacker @param {Unit} target @param {number} hand @param {boolean} outmatched */
function hitBonus(attacker, target, hand, outmatched) {
  const { flat } = sheet(attacker).modifiers;
  const own = (flat.hit ?? 0) + (flat[WEAPON_HIT[hand]] ?? 0);
  return (
    (outmatched && own > 0 ? Math.max(0, own - 1) : own) + (sheet(target).modifiers.flat[WEAPON_HIT_AGAINST[hand]] ?? 0)
  );
}

/** How a creature's chance to parry shifts with its lead in skill. Skill beyond the attacker's level is no help.
 * @param {number} lead */
function parryShift(lead) {
  return lead * (lead > OUTMATCHED_GAP ? PARRY_PER_POINT.outmatched : PARRY_PER_POINT.usual);
}

/** @param {Unit} target @param {boolean} facing */
function stanceOf(target, facing) {
  if (target.kind === "player" && !isStanding(target)) return SEATED;
  if (control(target).stunned || isCasting(target)) return 0;
  return facing ? ALERT | FACING : ALERT;
}

/** @param {Unit} attacker @param {Unit} target @param {Weapon} weapon @param {number} hand @param {number} stance
 * @returns {AttackTable} */
function basicTable(attacker, target, weapon, hand, stance) {
  const defender = sheet(target);
  const player = isPlayer(target);
  const { level } = target;
  const ownCap = attacker.level * SKILL_PER_LEVEL;
  const gap = defender.defense - weapon.skill;
  const outmatched = !player && gap > OUTMATCHED_GAP;
  const perPoint = player ? PER_SKILL_POINT : PER_POINT_AGAINST_CREATURES;
  // The sheets already count how far each side's own skill is from what its level allows.
  const shift = (level * SKILL_PER_LEVEL - weapon.skill) * perPoint;
  const parrying = player ? shift : parryShift(level * SKILL_PER_LEVEL - Math.min(weapon.skill, ownCap));
  const critGap = defender.defense - ownCap;
  const critical = weapon.crit - critGap * (!player && critGap > 0 ? PER_POINT_WHEN_OUTMATCHED : PER_SKILL_POINT);
  const share = player ? 1 : Math.min(1, level / FULL_AVOIDANCE_LEVEL);
  const seated = stance & SEATED;
  const alert = stance & ALERT;
  const facing = stance & FACING;
  const miss = (BASE_MISS + gap * (outmatched ? PER_POINT_WHEN_OUTMATCHED : perPoint)) * share;
  return {
    miss: seated ? 0 : Math.min(MOST_MISS, miss - hitBonus(attacker, target, hand, outmatched)),
    dodge: facing || (alert && !player) ? avoidance(defender.dodge, shift, share) : 0,
    parry: facing ? avoidance(defender.parry, parrying, share) : 0,
    glancing: 0,
    block: facing ? avoidance(defender.block, player ? shift : Math.min(0, shift), share) : 0,
    critical: seated ? 100 : critical + (defender.modifiers.flat[WEAPON_CRIT_AGAINST[hand]] ?? 0),
    crushing: 0,
  };
}

/** The table of an ability, which neither glances nor crushes.
 * @param {Unit} attacker @param {Unit} target @param {Weapon} weapon @param {number} hand */
export function abilityTable(attacker, target, weapon, hand = Hand.Main) {
  return basicTable(attacker, target, weapon, hand, stanceOf(target, faces(target, attacker)));
}

/** @param {Unit} attacker @param {Unit} target @param {Weapon} weapon @param {number} hand @param {number} stance */
function newSwingTable(attacker, target, weapon, hand, stance) {
  const table = basicTable(attacker, target, weapon, hand, stance);
  if (stance & TWO_HANDS) table.miss += DUAL_WIELD_MISS;
  if (weapon.school !== SpellSchool.Physical) table.block = 0;
  if (!playerBehind(attacker)) table.crushing = crushingChance(attacker, target);
  else if (!playerBehind(target)) {
    const gap = sheet(target).defense - Math.min(weapon.skill, attacker.level * SKILL_PER_LEVEL);
    table.glancing = Math.min(GLANCING.most, GLANCING.base + gap * GLANCING.perPoint);
  }
  return table;
}

/** The table of an ordinary swing.
 * @param {Unit} attacker @param {Unit} target @param {Weapon} weapon @param {number} hand
 * @param {boolean} facing Whether the target faces the attacker. @returns {Readonly<AttackTable>} */
export function swingTable(attacker, target, weapon, hand = Hand.Main, facing = faces(target, attacker)) {
  const { weapons, modifiers: own } = sheet(attacker);
  const against = sheet(target).modifiers;
  let stance = stanceOf(target, facing);
  if (weapons[Hand.Off] && isStanding(target) && !waitingCasts(attacker).swing) stance |= TWO_HANDS;
  const last = weapon.lastTable;
  if (last?.stance === stance && last.against === against && last.own === own && last.load === THIS_LOAD)
    return last.table;
  const table = newSwingTable(attacker, target, weapon, hand, stance);
  weapon.lastTable = { table, load: THIS_LOAD, own, against, stance };
  return table;
}

/** @param {Readonly<AttackTable>} table @returns {Outcome} */
export function rollOutcome(table) {
  let left = Math.random() * 100;
  for (let i = 0; i < OUTCOMES; i++) {
    const outcome = ORDER[i];
    const chance = table[outcome];
    if (chance > 0) left -= chance;
    if (left < 0) return outcome;
  }
  return "hit";
}

/** @param {typeof GLANCING_LOW} bound @param {number} gap @param {boolean} caster */
function glancingBound(bound, gap, caster) {
  return clamp(bound.base - bound.perPoint * gap - (caster ? bound.casterLoss : 0), bound.least, bound.most);
}

/** What an outcome multiplies a swing's damage by.
 * @param {Outcome} outcome @param {Unit} attacker @param {Unit} target @param {Weapon} weapon */
export function swingMultiplier(outcome, attacker, target, weapon) {
  if (outcome === "critical") return WEAPON_CRIT_MULTIPLIER;
  if (outcome === "crushing") return CRUSHING.multiplier;
  if (outcome !== "glancing") return 1;
  const gap = sheet(target).defense - weapon.skill;
  const caster = isPlayer(attacker) && CASTERS.includes(attacker.class);
  return between(glancingBound(GLANCING_LOW, gap, caster), glancingBound(GLANCING_HIGH, gap, caster));
}
