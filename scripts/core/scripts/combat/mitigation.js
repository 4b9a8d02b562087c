/** @import { Hit } from "./damage.js" */
import { Field, Mechanic, SpellSchool } from "realmsmith/protocol";
import { sheet } from "../units/stats.js";
import { mitigateHit } from "./damage.js";

const MOST_MITIGATED = 0.75;
const ARMOR_BASE = 400;
const ARMOR_PER_LEVEL = 85;
const RESISTANCE_PER_LEVEL = 5;
/** Below this level resistance is worth as much as at it. */
const LOWEST_RESISTANCE_LEVEL = 20;

/** The share of physical damage that armour takes away.
 * @param {number} armor @param {number} attackerLevel */
export function armorReduction(armor, attackerLevel) {
  return Math.min(MOST_MITIGATED, armor / (armor + ARMOR_BASE + ARMOR_PER_LEVEL * attackerLevel));
}

/** @param {number} resistance @param {number} attackerLevel */
function resistedShare(resistance, attackerLevel) {
  const cap = RESISTANCE_PER_LEVEL * Math.max(attackerLevel, LOWEST_RESISTANCE_LEVEL);
  return MOST_MITIGATED * Math.min(1, resistance / cap);
}

/** @param {Hit} hit */
function ignoresArmor(hit) {
  return hit.kind === "periodic" || hit.spell?.mechanic === Mechanic.Bleed;
}

mitigateHit.add((hit) => {
  if (hit.kind === "script") return;
  const { target } = hit;
  const level = (hit.attacker ?? target).level;
  const resistance = target.get(Field.resistances, hit.school);
  if (hit.school !== SpellSchool.Physical) {
    hit.resisted = Math.floor(hit.amount * resistedShare(resistance, level));
    hit.amount -= hit.resisted;
  } else if (!ignoresArmor(hit)) {
    hit.amount *= 1 - armorReduction(resistance, level);
  }
  if (hit.outcome === "block") {
    hit.blocked = Math.min(sheet(target).blockValue, Math.ceil(hit.amount));
    hit.amount -= hit.blocked;
  }
});
