/** @import { Unit } from "realmsmith/host" */
import { Power } from "realmsmith/protocol";
import { isPlayer } from "../units/kinds.js";
import { addPower, powerType, RAGE_UNIT } from "../units/power.js";
import { hitLanded } from "./damage.js";

const RAGE_FOR_DEALING = 7.5;
const RAGE_FOR_TAKING = 2.5;
/** The damage that earns those amounts, as a polynomial of the level. */
const CONVERSION = { square: 0.0091107836, linear: 3.225598133, constant: 4.2652911 };

/** @param {Unit | null} unit @param {number} damage @param {number} rate */
function gainRage(unit, damage, rate) {
  if (!isPlayer(unit) || powerType(unit) !== Power.Rage) return;
  const { level } = unit;
  const conversion = CONVERSION.square * level * level + CONVERSION.linear * level + CONVERSION.constant;
  addPower(unit, Power.Rage, (damage / conversion) * rate * RAGE_UNIT);
}

hitLanded.add(({ kind, attacker, target, amount }) => {
  if (amount === 0) return;
  if (kind === "swing") gainRage(attacker, amount, RAGE_FOR_DEALING);
  if (attacker) gainRage(target, amount, RAGE_FOR_TAKING);
});
