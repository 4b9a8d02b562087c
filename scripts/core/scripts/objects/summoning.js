/** @import { GameObject, Place, Unit } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { departing, despawn } from "../units/removal.js";
import { createGameObject } from "./creation.js";
import { objectTemplate } from "./template.js";

/** What goes when an entity does: an object's trap, or the objects in a unit's slots. */
const dependants = defineState("dependants", { initial: { slots: /** @type {(GameObject | null)[]} */ ([]) } });

/** Makes an object, and the trap that is linked to it.
 * @param {Unit} summoner @param {number} entry @param {Place} place
 * @param {{ lifetime?: number, owned?: boolean }} [options] With no lifetime above 0 it stays. */
export function summonObject(summoner, entry, place, { lifetime = 0, owned = true } = {}) {
  const { world } = summoner;
  const object = createGameObject(world, entry, place, 0, owned ? summoner : null);
  const { linkedTrap } = objectTemplate(object);
  if (linkedTrap) keepInSlot(object, 0, createGameObject(world, linkedTrap, place));
  if (lifetime > 0) despawn(object, lifetime);
  return object;
}

/** Ties an object to its holder, in the place of whatever had that slot.
 * @param {Unit | GameObject} holder @param {number} slot @param {GameObject} object */
export function keepInSlot(holder, slot, object) {
  const { slots } = dependants(holder);
  while (slots.length <= slot) slots.push(null);
  dismiss(slots[slot]);
  slots[slot] = object;
}

/** @param {GameObject | null} object */
function dismiss(object) {
  if (object?.exists) despawn(object, 0);
}

departing.add(({ entity }) => dependants(entity).slots.forEach(dismiss));
