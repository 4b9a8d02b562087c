/** @import { Hook, Unit } from "realmsmith/host" */
import { hook } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { Posture, Visibility } from "./fields.js";

/** The one transition to zero health, keyed by the unit's kind. All that follows a death hangs off it.
 * @type {Hook<{ unit: Unit, killer: Unit | null }>} */
export const died = hook("unit.died");

/** A dead player is alive again.
 * @type {Hook<{ unit: Unit }>} */
export const revived = hook("unit.revived");

export const GHOST_HEALTH = 1;

/** @param {Unit} unit */
export function isGhost(unit) {
  return (unit.get(Field.posture, Posture.Visibility) & Visibility.Ghost) !== 0;
}

/** False for a corpse, a ghost and a unit that has gone.
 * @param {Unit} unit */
export function isAlive(unit) {
  if (!unit.exists) return false;
  const health = unit.health;
  return health > GHOST_HEALTH || (health === GHOST_HEALTH && !isGhost(unit));
}

/** @param {Unit} unit @param {Unit | null} killer */
export function die(unit, killer) {
  if (!isAlive(unit)) return;
  unit.health = 0;
  died.run({ unit, killer }, unit.kind);
}
