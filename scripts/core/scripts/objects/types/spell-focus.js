// An anvil, a forge, a fire: some spells can be cast only near one.
/** @import { Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { CastFailure, GameObjectType } from "realmsmith/protocol";
import { castCheck, castsWhere } from "../../spells/hooks.js";
import { objectsNear, objectTemplate } from "../template.js";

const LONGEST_REACH = 200;

/** By kind of focus, the largest radius that any object of it has. @type {Map<number, number>} */
const reaches = new Map();

/** @param {number} kind */
function reachOf(kind) {
  if (reaches.size === 0) {
    for (const { focus, radius } of content.find("gameObjectsOfType", GameObjectType.SpellFocus)) {
      reaches.set(focus, Math.max(radius, reaches.get(focus) ?? 0));
    }
  }
  return Math.min(reaches.get(kind) ?? 0, LONGEST_REACH);
}

/** A focus of a kind that a unit stands near enough to, or undefined.
 * @param {Unit} unit @param {number} kind */
export function findFocus(unit, kind) {
  return objectsNear(unit.world, unit, reachOf(kind)).find((object) => {
    const { type, focus, radius } = objectTemplate(object);
    return type === GameObjectType.SpellFocus && focus === kind && unit.distanceTo(object) <= radius;
  });
}

castCheck(
  ({ caster, spell }) => (findFocus(caster, spell.focus) ? null : CastFailure.RequiresSpellFocus),
  castsWhere(({ spell, byPlayer, triggered }) => byPlayer && !triggered && spell.focus),
);
