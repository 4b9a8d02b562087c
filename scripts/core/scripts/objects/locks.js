// What opens a lock. effects/open-lock.js does the opening.
/** @import { LockKey, SpellEffect } from "realmsmith/content" */
/** @import { GameObject, Player } from "realmsmith/host" */
/** @import { Cast } from "../spells/hooks.js" */
import { content, defineState } from "realmsmith/host";
import { CastFailure, Field, GameObjectFlags, GameObjectType } from "realmsmith/protocol";
import { skillValue } from "../character/skills.js";
import { hasObjectFlag, objectTemplate } from "./template.js";

export const LockMethod = Object.freeze({
  Lockpicking: 1,
  Herbalism: 2,
  Mining: 3,
  DisarmTrap: 4,
  Blasting: 16,
  Fishing: 19,
});
/** The skill that a method is measured by. @type {Record<number, number>} */
const SKILLS = {
  [LockMethod.Lockpicking]: 633,
  [LockMethod.Herbalism]: 182,
  [LockMethod.Mining]: 186,
  [LockMethod.Fishing]: 356,
};
/** The ways of opening that every character knows. */
const PLAIN_METHODS = [5, 6, 10, 12, 13, 14, 17];
const CLOSING_METHODS = [8, 11, 18];

const latch = defineState("latch", { initial: { unlocked: false } });

/** @param {LockKey} key */
function isPlain({ method }) {
  return PLAIN_METHODS.includes(method);
}

/** An unlocked object opens for anybody, whatever its lock.
 * @param {GameObject} object @param {boolean} locked */
export function setLocked(object, locked) {
  latch(object).unlocked = !locked;
  object.setFlag(Field.gameObjectFlags, GameObjectFlags.Locked, locked);
}

/** @param {number} lock @returns {LockKey[]} */
export function keysOfLock(lock) {
  return Array.from(content.lock(lock)?.keys ?? []);
}

/** Many locks also list the plain way in which the object opens once it is unlocked, and the way in which it shuts.
 * @param {GameObject} object */
export function keysOfObject(object) {
  const keys = keysOfLock(objectTemplate(object).lock);
  const opening = keys.filter(({ method }) => !CLOSING_METHODS.includes(method));
  const special = opening.filter((key) => !isPlain(key));
  if (special.length > 0 && hasObjectFlag(object, GameObjectFlags.Locked)) return special;
  return opening.length > 0 ? opening : keys;
}

/** Whether a click is enough. A chest with any lock takes the time of a spell.
 * @param {Player} player @param {GameObject} object */
export function opensByHand(player, object) {
  if (latch(object).unlocked) return true;
  const keys = keysOfObject(object);
  const type = object.get(Field.gameObjectType);
  if (type === GameObjectType.Chest) return keys.length === 0;
  if (keys.length > 0) return keys.some((key) => isPlain(key) || (key.item !== 0 && player.countItem(key.item) > 0));
  return type > GameObjectType.Button || !hasObjectFlag(object, GameObjectFlags.Locked);
}

/** How a cast fares against a lock. `skill` is 0 unless the player's own skill is put to the test.
 * @param {Player} player @param {Cast} cast @param {SpellEffect} effect @param {LockKey[]} keys
 * @returns {{ failure: number | null, skill: number, rank: number, value: number }} */
export function tryKeys(player, { itemEntry }, effect, keys) {
  const unskilled = { failure: null, skill: 0, rank: 0, value: 0 };
  if (keys.length === 0 || (itemEntry && keys.some((key) => key.item === itemEntry))) return unskilled;
  const key = keys.find(({ method }) => method !== 0 && method === effect.misc);
  if (!key) return { ...unskilled, failure: CastFailure.BadTargets };
  if (!(key.method in SKILLS) && key.method !== LockMethod.Blasting) return unskilled;
  // A skeleton key or a charge brings its own skill.
  const skill = itemEntry ? 0 : (SKILLS[key.method] ?? 0);
  const value = skill ? skillValue(player, skill) : effect.amount.min;
  return { failure: value < key.rank ? CastFailure.LowCastLevel : null, skill, rank: key.rank, value };
}
