/** @import { GameObject, Place, Ref, Unit, World } from "realmsmith/host" */
import { Field, GameObjectState } from "realmsmith/protocol";
import { scriptKeys } from "../creatures/events.js";
import { spawnOf } from "../creatures/template.js";
import { Layer } from "../units/fields.js";
import { gameObjectEvents, objectAppearing } from "./events.js";
import { setOwner } from "./ownership.js";
import { objectTemplate } from "./template.js";

export const ANIMATION_FINISHED = 100;

/** Gives a game object, new or not, what its template says.
 * @param {GameObject} object */
export function applyObjectTemplate(object) {
  const template = objectTemplate(object);
  object.scale = template.scale || 1;
  object.set(Field.gameObjectDisplay, template.display);
  object.set(Field.gameObjectType, template.type);
  object.set(Field.gameObjectFaction, template.faction);
  object.set(Field.gameObjectFlags, template.flags);
  if (template.serverOnly) object.layers = Layer.None;
}

/** @param {GameObject} object @param {readonly number[] | undefined} rotation */
export function showPlacement(object, rotation) {
  const { x, y, z, orientation } = object;
  const quaternion = rotation?.some(Boolean) ? rotation : [0, 0, Math.sin(orientation / 2), Math.cos(orientation / 2)];
  for (const [index, part] of [x, y, z].entries()) object.set(Field.gameObjectPosition, part, index);
  for (const [index, part] of [...quaternion].entries()) object.set(Field.gameObjectRotation, part, index);
  object.set(Field.gameObjectFacing, orientation);
}

/** @param {World} world @param {Ref} entry @param {Place} place @param {number} [spawnId] @param {Unit | null} [owner] */
export function createGameObject(world, entry, place, spawnId, owner) {
  const self = world.createGameObject(entry, place, spawnId);
  const spawn = spawnOf(self);
  applyObjectTemplate(self);
  showPlacement(self, spawn?.rotation);
  self.set(Field.gameObjectState, spawn?.state ?? GameObjectState.Ready);
  self.set(Field.gameObjectAnimation, spawn?.animationProgress ?? ANIMATION_FINISHED);
  if (owner) setOwner(self, owner);
  objectAppearing.run({ self }, self.get(Field.gameObjectType));
  self.appear();
  gameObjectEvents.onSpawn.run({ self }, scriptKeys(self));
  return self;
}
