// Numbered values by which imported creatures tell their map's script how an encounter stands.
/** @import { Guid, Hook, World } from "realmsmith/host" */
import { hook } from "realmsmith/host";

/** Keyed by the map. @type {Hook<{ self: World, slot: number, value: number | Guid }>} */
export const onValueSet = hook("instance.onValueSet");

/** @param {World} world @param {number} slot @param {number | Guid} value */
export function setInstanceValue(world, slot, value) {
  onValueSet.run({ self: world, slot, value }, world.map);
}
