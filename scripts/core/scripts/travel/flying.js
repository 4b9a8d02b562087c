/** @import { Unit } from "realmsmith/host" */
import { Field, UnitFlags } from "realmsmith/protocol";

/** Whether it is being carried along a flight path.
 * @param {Unit} unit */
export function isFlying(unit) {
  return (unit.get(Field.unitFlags) & UnitFlags.TaxiFlight) !== 0;
}
