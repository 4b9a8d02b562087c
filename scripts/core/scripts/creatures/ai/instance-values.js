// Numbered values that a map's creatures set, for conditions and the map's own script to read.
/** @import { Guid, Hook, World } from "realmsmith/host" */
import { defineState, hook } from "realmsmith/host";

/** A value is a number, or a unit's guid. */
export const instanceValues = defineState("instanceValues", {
  saved: true,
  initial: { slots: /** @type {Record<number, number | Guid>} */ ({}) },
});

/** Keyed by the map. @type {Hook<{ world: World, slot: number, value: number | Guid }>} */
export const instanceValueSet = hook("instance.valueSet");

/** @param {World} world @param {number} slot @param {number | Guid} value */
export function setInstanceValue(world, slot, value) {
  instanceValues(world).slots[slot] = value;
  instanceValueSet.run({ world, slot, value }, world.map);
}
