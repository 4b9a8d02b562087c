// Opens a game object or an item with a key, a skill or bare hands.
/** @import { SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { GameObject, Hook, Item, Player } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */
import { content, hook } from "realmsmith/host";
import { CastFailure, Field, GameObjectFlags, GameObjectType, ItemFlags, SpellEffect } from "realmsmith/protocol";
import { hasItemFlag } from "../../items/binding.js";
import { isResting, spendObject } from "../../objects/lifecycle.js";
import { keysOfLock, keysOfObject, LockMethod, tryKeys } from "../../objects/locks.js";
import { hasObjectFlag } from "../../objects/template.js";
import { canReachObject, useObject } from "../../objects/use.js";
import { fumbles, MASTERY } from "../../professions/practice.js";
import { isPlayer } from "../../units/kinds.js";
import { castCheck, effects, withEffect } from "../hooks.js";

/** A player has opened an object or an item. `lock.skill` is 0 unless the player's own skill did it.
 * @type {Hook<{ player: Player, lock: { skill: number, rank: number }, object: GameObject | null, item: Item | null, cast: Cast }>} */
export const lockOpened = hook("lock.opened");

/** @param {Cast} cast */
function keysOf({ object, targetItem }) {
  return object ? keysOfObject(object) : keysOfLock(content.item(targetItem?.entry ?? 0)?.lock ?? 0);
}

/** @param {Player} player @param {Cast} cast */
function checkAim(player, cast) {
  const { object, targetItem } = cast;
  if (!object) {
    if (!targetItem?.exists) return CastFailure.BadTargets;
    return keysOf(cast).length === 0 || hasItemFlag(targetItem, ItemFlags.Unlocked) ? CastFailure.AlreadyOpen : null;
  }
  if (!object.exists || hasObjectFlag(object, GameObjectFlags.NoInteract)) return CastFailure.BadTargets;
  if (!canReachObject(player, object) && player.distanceTo(object) > cast.spell.maxRange) return CastFailure.OutOfRange;
  if (keysOf(cast).length === 0 && hasObjectFlag(object, GameObjectFlags.Locked)) return CastFailure.BadTargets;
  return isResting(object) && !isTrap(object) ? CastFailure.ChestInUse : null;
}

/** @param {GameObject} object */
function isTrap(object) {
  return object.get(Field.gameObjectType) === GameObjectType.Trap;
}

/** @param {Cast} cast @param {EffectRow} effect */
function check(cast, effect) {
  const { caster } = cast;
  if (!isPlayer(caster)) return CastFailure.BadTargets;
  const misaimed = checkAim(caster, cast);
  if (misaimed !== null) return misaimed;
  const { failure, skill, rank, value } = tryKeys(caster, cast, effect, keysOf(cast));
  const sure = !skill || (value >= MASTERY && effect.misc !== LockMethod.Lockpicking);
  if (failure !== null || sure || !cast.begun) return failure;
  return fumbles(value, rank) ? CastFailure.TryAgain : null;
}

for (const type of [SpellEffect.OpenLock, SpellEffect.OpenLockItem]) {
  castCheck((cast) => {
    const effect = cast.spell.effects.find((other) => other.type === type);
    const findsItsOwn = !cast.object && !cast.targetItem && cast.spell.fixedTargets.length > 0;
    return effect && !findsItsOwn ? check(cast, effect) : null;
  }, withEffect(type));

  effects.add(type, ({ self: player, effect, cast, impact: { object } }) => {
    const item = !object && cast.targetItem?.exists ? cast.targetItem : null;
    if (!isPlayer(player) || !(object?.exists || item)) return;
    const { skill, rank } = tryKeys(player, cast, effect, keysOf(cast));
    lockOpened.run({ player, lock: { skill, rank }, object, item, cast });
    if (!object) return;
    if (isTrap(object) && effect.misc === LockMethod.DisarmTrap) spendObject(object);
    else useObject(object, player);
  });
}
