/** @import { Unit } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";

const SHORTEST_MELEE_RANGE = 5;
const ARMS_LENGTH = 4 / 3;

/** How far apart the centres of two units are when their bodies touch.
 * @param {Unit} unit @param {Unit} other */
export function contactDistance(unit, other) {
  return unit.get(Field.combatReach) + other.get(Field.combatReach);
}

/** @param {Unit} unit @param {Unit} other */
export function meleeRange(unit, other) {
  return Math.max(SHORTEST_MELEE_RANGE, contactDistance(unit, other) + ARMS_LENGTH);
}

/** @param {Unit} unit @param {Unit} other @param {number} distance Between them. */
export function isWithinReach(unit, other, distance) {
  return distance <= SHORTEST_MELEE_RANGE || distance <= meleeRange(unit, other);
}

/** @param {Unit} unit @param {Unit} other */
export function inMeleeRange(unit, other) {
  return isWithinReach(unit, other, unit.distanceTo(other));
}
