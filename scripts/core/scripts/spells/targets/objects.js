// Target types that name a game object or one of the caster's items.
/** @import { Entity, GameObject, Point } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */

import { nearest } from "../../lib/geometry.js";
import { radiusOf, SpellTarget, searchRange, targetType } from "../targeting.js";

/** @param {Cast} cast @param {Point} center @param {number} radius */
function listedObjects({ caster, spell }, center, radius) {
  /** @param {Entity} entity @returns {entity is GameObject} */
  const isListed = (entity) =>
    entity.kind === "gameObject" && spell.fixedTargets.some(({ gameObject }) => gameObject === entity.entry);
  return caster.world.entitiesNear(center, radius).filter(isListed);
}

/** @param {Cast} cast */
export function nearestListedObject(cast) {
  return nearest(cast.caster, listedObjects(cast, cast.caster, searchRange(cast.spell)), (object) => object);
}

for (const type of [SpellTarget.GameObject, SpellTarget.Locked]) {
  targetType(type, {}, ({ cast, units, objects }) => {
    if (cast.object?.exists) objects.push(cast.object);
    else if (cast.targetItem) units.push(cast.caster);
  });
}

targetType(SpellTarget.ListedObjectNearCaster, {}, ({ cast, objects }) => {
  const found = nearestListedObject(cast);
  if (found) objects.push(found);
});

for (const type of [SpellTarget.ListedObjectsAtSource, SpellTarget.ListedObjectsAtDestination]) {
  targetType(type, {}, ({ cast, effect, place, objects }) => {
    objects.push(...listedObjects(cast, place ?? cast.destination ?? cast.caster, radiusOf(cast, effect)));
  });
}
