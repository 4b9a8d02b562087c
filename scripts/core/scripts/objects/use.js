/** @import { Entity, GameObject, GuidLike, Hook, Player } from "realmsmith/host" */
import { hook, onMessage } from "realmsmith/host";
import { Field, GameObjectFlags } from "realmsmith/protocol";
import { scriptKeys } from "../creatures/events.js";
import { findSeen } from "../units/kinds.js";
import { isAlive } from "../units/life.js";

export const GameObjectType = Object.freeze({ QuestGiver: 2, Chest: 3, Ship: 15 });

/** From an object's centre; the server does not know how large its model is. */
const REACH = 10;

/** What scripts of single game objects hear. */
export const gameObjectEvents = {
  /** It has appeared.
   * @type {Hook<{ self: GameObject }>} */
  onSpawn: hook("gameObject.onSpawn"),
  /** A player within reach uses it. Cancelling keeps it from doing what its type does.
   * @type {Hook<{ self: GameObject, player: Player }>} */
  onUse: hook("gameObject.onUse"),
};

/** What using an object does unless a script cancels it. Keyed by GameObjectType.
 * @type {Hook<{ self: GameObject, player: Player }>} */
export const objectUsed = hook("gameObject.used");

/** @param {Entity | null} entity @returns {entity is GameObject} */
export function isGameObject(entity) {
  return entity?.kind === "gameObject";
}

/** The game object that a request names, if the player can reach and use it.
 * @param {Player} player @param {GuidLike} guid */
export function findUsable(player, guid) {
  const object = findSeen(player, guid);
  if (!isGameObject(object) || !isAlive(player) || player.distanceTo(object) > REACH) return null;
  return object.get(Field.gameObjectFlags) & GameObjectFlags.NoInteract ? null : object;
}

onMessage("CMSG_GAMEOBJ_USE", ({ player, message }) => {
  const self = findUsable(player, message.guid);
  if (!self) return;
  gameObjectEvents.onUse.run({ self, player }, scriptKeys(self), () => {
    objectUsed.run({ self, player }, self.get(Field.gameObjectType));
  });
});
