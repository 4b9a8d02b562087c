// Whatever has an open and a shut state. In an instance, a state that is to last is saved with the world.
/** @import { GameObject } from "realmsmith/host" */
import { behavior, defineState } from "realmsmith/host";
import { Field, GameObjectFlags, GameObjectState, GameObjectType } from "realmsmith/protocol";
import { spawnOf } from "../creatures/template.js";
import { objectAppearing, objectOperated } from "./events.js";
import { objectTemplate } from "./template.js";

/** By spawn, the states that differ from the spawn's own. */
const lasting = defineState("doors", { saved: true, initial: { states: /** @type {Record<number, number>} */ ({}) } });

/** @param {GameObject} object */
function usualState(object) {
  return spawnOf(object)?.state ?? GameObjectState.Ready;
}

/** @param {GameObject} object @param {number} state */
function show(object, state) {
  object.set(Field.gameObjectState, state);
  object.setFlag(Field.gameObjectFlags, GameObjectFlags.InUse, state !== usualState(object));
}

/** @param {GameObject} object @param {number} state A GameObjectState.
 * @param {number} [duration] How long until it is as it was; by default for good. */
export function setObjectState(object, state, duration = 0) {
  const { world, spawnId } = object;
  const before = object.get(Field.gameObjectState);
  if (duration > 0) {
    if (state !== before) object.after("swingBack", duration, before);
  } else {
    object.stopTimer("swingBack");
    if (spawnId && world.instance) lasting(world).states[spawnId] = state;
  }
  show(object, state);
}

/** @param {GameObject} object */
export function isOpen(object) {
  return object.get(Field.gameObjectState) !== GameObjectState.Ready;
}

/** @param {GameObject} object @param {number} [closeAfter] */
export function openDoor(object, closeAfter) {
  setObjectState(object, GameObjectState.Active, closeAfter);
}

/** @param {GameObject} object @param {number} [reopenAfter] */
export function closeDoor(object, reopenAfter) {
  setObjectState(object, GameObjectState.Ready, reopenAfter);
}

/** @param {GameObject} object */
export function resetDoor(object) {
  setObjectState(object, usualState(object));
}

for (const type of [GameObjectType.Door, GameObjectType.Button]) {
  objectOperated.add(type, ({ self, cancel }) => {
    if (self.get(Field.gameObjectState) !== usualState(self)) return cancel();
    const swing = isOpen(self) ? closeDoor : openDoor;
    swing(self, objectTemplate(self).autoClose);
  });
}

objectAppearing.add(({ self }) => {
  const state = self.world.instance ? lasting(self.world).states[self.spawnId] : undefined;
  if (state !== undefined) show(self, state);
});

behavior("gameObject", null, { timers: { swingBack: ({ self, data: state }) => show(self, state) } });
