/** @import { Player, Unit } from "realmsmith/host" */
import { defineState } from "realmsmith/host";

/** Whom a pet, totem, guardian or charmed creature serves, and who serves a unit. Only pets/minions.js writes it.
 * The list is replaced, never changed, so it is safe to walk. */
export const service = defineState("service", {
  initial: { master: /** @type {Unit | null} */ (null), minions: /** @type {Unit[]} */ ([]) },
});

/** @param {Unit} unit */
export function masterOf(unit) {
  const { master } = service(unit);
  return master?.exists ? master : null;
}

/** The unit that answers for another: its master, or else itself.
 * @param {Unit} unit @returns {Unit} */
export function principalOf(unit) {
  const { master } = service(unit);
  return master?.exists ? principalOf(master) : unit;
}

/** The player that a unit is or serves, if any.
 * @param {Unit | null} unit @returns {Player | null} */
export function playerBehind(unit) {
  if (!unit?.exists) return null;
  const { master } = service(unit);
  if (master?.exists) return playerBehind(master);
  return unit.kind === "player" ? /** @type {Player} */ (unit) : null;
}

/** @param {Unit} unit */
export function minionsOf(unit) {
  return service(unit).minions.filter((minion) => minion.exists);
}
