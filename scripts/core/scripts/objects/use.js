/** @import { GameObject, GuidLike, Player, Unit } from "realmsmith/host" */
import { onMessage } from "realmsmith/host";
import { Field, GameObjectFlags, GameObjectType } from "realmsmith/protocol";
import { scriptKeys } from "../creatures/events.js";
import { AuraInterrupt } from "../spells/attributes.js";
import { interruptAuras } from "../spells/aura-interrupts.js";
import { findSeen, isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { gameObjectEvents, objectOperated, objectUsed, objectWorked } from "./events.js";
import { isResting } from "./lifecycle.js";
import { opensByHand } from "./locks.js";
import { hasObjectFlag, isGameObject } from "./template.js";

/** From an object's centre; the server does not know how large its model is. */
const REACH = 10;
/** A bobber is as far off as its line was cast. */
const LINE_REACH = 100;

/** @param {Player} player @param {GameObject} object */
export function canReachObject(player, object) {
  const isBobber = object.get(Field.gameObjectType) === GameObjectType.FishingBobber;
  return isAlive(player) && player.distanceTo(object) <= (isBobber ? LINE_REACH : REACH);
}

/** The game object that a request names, if the player can reach and use it.
 * @param {Player} player @param {GuidLike} guid */
export function findUsable(player, guid) {
  const object = findSeen(player, guid);
  if (!isGameObject(object) || !canReachObject(player, object)) return null;
  return hasObjectFlag(object, GameObjectFlags.NoInteract) ? null : object;
}

/** Has an object do what it does, whatever its lock and however far off the user is.
 * @param {GameObject} self @param {Unit} user */
export function useObject(self, user) {
  if (isResting(self)) return;
  const type = self.get(Field.gameObjectType);
  const operate = () => {
    if (objectOperated.run({ self, user }, type)) objectWorked.run({ self, user }, type);
    if (isPlayer(user)) objectUsed.run({ self, player: user }, type);
  };
  if (isPlayer(user)) gameObjectEvents.onUse.run({ self, player: user }, scriptKeys(self), operate);
  else operate();
}

onMessage("CMSG_GAMEOBJ_USE", ({ player, message }) => {
  const object = findUsable(player, message.guid);
  if (!object || object.get(Field.gameObjectType) === GameObjectType.Trap || !opensByHand(player, object)) return;
  interruptAuras(player, AuraInterrupt.Looting);
  useObject(object, player);
});
