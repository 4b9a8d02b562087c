/** @import { GameObject, Player, Unit } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { inSameParty } from "../parties/membership.js";
import { isPlayer } from "../units/kinds.js";

/** The party is kept because a portal outlasts its maker's stay. */
const ownership = defineState("ownership", { initial: { owner: /** @type {Unit | null} */ (null), partyId: 0 } });

/** @param {GameObject} object @param {Unit} owner */
export function setOwner(object, owner) {
  Object.assign(ownership(object), { owner, partyId: isPlayer(owner) ? owner.partyId : 0 });
  object.setGuid(Field.gameObjectCreator, owner);
  object.set(Field.gameObjectLevel, owner.level);
}

/** Whoever made an object, while it is still in the world.
 * @param {GameObject} object */
export function ownerOf(object) {
  const { owner } = ownership(object);
  return owner?.exists ? owner : null;
}

/** True of everybody for an object that nobody made.
 * @param {Player} player @param {GameObject} object */
export function isOfOwnersParty(player, object) {
  const { owner, partyId } = ownership(object);
  if (!owner) return true;
  return owner.exists ? inSameParty(owner, player) : partyId !== 0 && partyId === player.partyId;
}
