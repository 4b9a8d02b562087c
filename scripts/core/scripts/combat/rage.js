/** @import { Unit } from "realmsmith/host" */
import { Power } from "realmsmith/protocol";
import { isPlayer } from "../units/kinds.js";
import { addPower, powerType, RAGE_UNIT } from "../units/power.js";
import { sheet } from "../units/stats.js";
import { hitLanded } from "./damage.js";

const RAGE_FOR_DEALING = 7.5;
const RAGE_FOR_TAKING = 2.5;
/** A swing that is dodged or parried earns this share of what it would have. */
const TURNED_SHARE = 0.75;
/** The damage that earns those amounts, as a polynomial of the level. */
const CONVERSION = { square: 0.0091107836, linear: 3.225598133, constant: 4.2652911 };

/** @param {Unit} unit */
function usesRage(unit) {
  return isPlayer(unit) && powerType(unit) === Power.Rage;
}

/** @param {Unit} unit @param {number} damage @param {number} rate */
function gainRage(unit, damage, rate) {
  const { level } = unit;
  const conversion = CONVERSION.square * level * level + CONVERSION.linear * level + CONVERSION.constant;
  addPower(unit, Power.Rage, (damage / conversion) * rate * RAGE_UNIT);
}

hitLanded.add(({ kind, attacker, target, amount, outcome, hand }) => {
  if (!attacker || attacker === target) return;
  if (amount > 0 && usesRage(target)) {
    gainRage(target, amount, RAGE_FOR_TAKING * (sheet(target).modifiers.factor.rageRegeneration ?? 1));
  }
  if (kind !== "swing" || !usesRage(attacker)) return;
  const weapon = outcome === "dodge" || outcome === "parry" ? sheet(attacker).weapons[hand] : null;
  gainRage(attacker, weapon ? ((weapon.min + weapon.max) / 2) * TURNED_SHARE : amount, RAGE_FOR_DEALING);
});
