/** @import { Entity, GameObject, Point, World } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";
import { row } from "../lib/rows.js";

/** @param {Entity | null} entity @returns {entity is GameObject} */
export function isGameObject(entity) {
  return entity?.kind === "gameObject";
}

/** @param {Entity} object */
export function objectTemplate(object) {
  return row("gameObject", object.entry);
}

/** @param {GameObject} object @param {number} flags GameObjectFlags. */
export function hasObjectFlag(object, flags) {
  return (object.get(Field.gameObjectFlags) & flags) !== 0;
}

/** @param {World} world @param {Point} point @param {number} radius */
export function objectsNear(world, point, radius) {
  return world.entitiesNear(point, radius).filter(isGameObject);
}
