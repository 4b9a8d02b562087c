/** @import { Unit } from "realmsmith/host" */
/** @import { Hit } from "./damage.js" */

import { Field, Mechanic, SpellSchool } from "realmsmith/protocol";
import { traitsOf } from "../spells/traits.js";
import { PENETRATION } from "../units/combat-stats.js";
import { isPlayer } from "../units/kinds.js";
import { sheet } from "../units/stats.js";
import { mitigateHit } from "./damage.js";

const MOST_MITIGATED = 0.75;
const ARMOR_BASE = 400;
const ARMOR_PER_LEVEL = 85;
const RESISTANCE_PER_LEVEL = 5;
/** Below this level resistance is worth as much as at it. */
const LOWEST_RESISTANCE_LEVEL = 20;
/** A creature resists this much more for each level that it is above the attacker. */
const INNATE_SHARE_PER_LEVEL = 0.02;
/** Damage is resisted in quarters, and over time a tenth as much. */
const QUARTER = 0.25;
const TICK_SHARE = 0.1;

/** @type {Set<number>} */
const piercingSpells = new Set();

/** Declares, while a module loads, that armour takes nothing from a spell.
 * @param {number} spell One rank. */
export function piercesArmor(spell) {
  piercingSpells.add(spell);
}

/** The share of physical damage that armour takes away.
 * @param {number} armor @param {number} attackerLevel */
export function armorReduction(armor, attackerLevel) {
  return Math.min(MOST_MITIGATED, armor / (armor + ARMOR_BASE + ARMOR_PER_LEVEL * attackerLevel));
}

/** What an attacker's penetration leaves of a target's armour or resistance.
 * @param {Unit | null} attacker @param {Unit} target @param {number} school */
function resistanceTo(attacker, target, school) {
  const resistance = target.get(Field.resistances, school);
  if (!attacker) return resistance;
  const stats = sheet(attacker);
  return stats.dealsModified ? Math.max(0, resistance + (stats.modifiers.flat[PENETRATION[school]] ?? 0)) : resistance;
}

/** The share of a school's damage, or of its other spells, that a target's resistance stops on average.
 * @param {Unit | null} attacker @param {Unit} target @param {number} school */
export function resistedShare(attacker, target, school) {
  const resistance = resistanceTo(attacker, target, school);
  if (resistance === 0) return 0;
  const cap = RESISTANCE_PER_LEVEL * Math.max((attacker ?? target).level, LOWEST_RESISTANCE_LEVEL);
  return MOST_MITIGATED * Math.min(1, resistance / cap);
}

/** Draws a number of quarters whose mean is the share, spread wider in the middle of the range than at its ends.
 * @param {number} share */
function rollPartialResist(share) {
  const spread = Math.min(share, MOST_MITIGATED - share, QUARTER);
  const drawn = share + (Math.random() - Math.random()) * spread;
  return Math.floor(drawn / QUARTER + Math.random()) * QUARTER;
}

/** @param {Hit} hit */
function resistInPart(hit) {
  const { attacker, target, spell } = hit;
  const innate = attacker && !isPlayer(target) ? (target.level - attacker.level) * INNATE_SHARE_PER_LEVEL : 0;
  const unbounded = resistedShare(attacker, target, hit.school) + innate;
  if (unbounded <= 0 || (spell && traitsOf(spell).binary)) return;
  const share = Math.min(unbounded, MOST_MITIGATED);
  hit.resisted = Math.floor(hit.amount * rollPartialResist(hit.kind === "periodic" ? share * TICK_SHARE : share));
  hit.amount -= hit.resisted;
}

/** @param {Hit} hit */
function ignoresArmor({ kind, spell }) {
  return (
    kind === "periodic" ||
    kind === "hazard" ||
    (spell !== null && (spell.mechanic === Mechanic.Bleed || piercingSpells.has(spell.id)))
  );
}

mitigateHit.add((hit) => {
  const { kind, target, school } = hit;
  if (kind === "script") return;
  if (school !== SpellSchool.Physical) resistInPart(hit);
  else if (kind === "swing" || !ignoresArmor(hit)) {
    const { attacker } = hit;
    hit.amount *= 1 - armorReduction(resistanceTo(attacker, target, school), (attacker ?? target).level);
  }
  if (hit.outcome === "block") {
    hit.blocked = Math.min(sheet(target).blockValue, Math.ceil(hit.amount));
    hit.amount -= hit.blocked;
  }
});
