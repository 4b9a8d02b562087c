// A ghost's body. It is there while the ghost is on its map; the saved state says where it lies.
/** @import { Entity, Player } from "realmsmith/host" */
import { content, defineState, events } from "realmsmith/host";
import { CorpseFlags, Field, PlayerFlags } from "realmsmith/protocol";
import { wornItems } from "../items/slots.js";
import { Details, Looks } from "../units/fields.js";
import { removeEntity } from "../units/removal.js";
import { fate } from "./fate.js";

/** MaNGOS servers set it on every corpse. */
const USUAL_FLAGS = 0x4;
const INVENTORY_TYPE_SHIFT = 24;

const body = defineState("body", { initial: { corpse: /** @type {Entity | null} */ (null) } });

/** @param {Entity} corpse @param {Player} player */
function copyLooks(corpse, player) {
  const look = (/** @type {number} */ byte) => player.get(Field.looks, byte);
  const identity = [0, player.race, player.gender, look(Looks.Skin)];
  const facialHair = player.get(Field.details, Details.FacialHair);
  const looks = [look(Looks.Face), look(Looks.HairStyle), look(Looks.HairColor), facialHair];
  for (const [index, byte] of identity.entries()) corpse.set(Field.corpseIdentity, byte, index);
  for (const [index, byte] of looks.entries()) corpse.set(Field.corpseLooks, byte, index);
  corpse.set(Field.corpseDisplay, player.get(Field.nativeDisplay));
}

/** @param {Entity} corpse @param {Player} player */
function copyGear(corpse, player) {
  for (const { entry, slot } of wornItems(player)) {
    const item = content.item(entry);
    if (item) corpse.set(Field.corpseItems, item.display | (item.inventoryType << INVENTORY_TYPE_SHIFT), slot);
  }
  const flags = player.get(Field.playerFlags);
  corpse.set(Field.corpseFlags, USUAL_FLAGS);
  corpse.setFlag(Field.corpseFlags, CorpseFlags.HideHelm, (flags & PlayerFlags.HideHelm) !== 0);
  corpse.setFlag(Field.corpseFlags, CorpseFlags.HideCloak, (flags & PlayerFlags.HideCloak) !== 0);
}

/** @param {Player} player */
export function layCorpse(player) {
  const place = fate(player).corpse;
  if (place?.map !== player.world.map) return;
  const corpse = player.world.createCorpse(place);
  corpse.setGuid(Field.corpseOwner, player);
  corpse.set(Field.corpseFacing, place.orientation);
  for (const [index, part] of [place.x, place.y, place.z].entries()) corpse.set(Field.corpsePosition, part, index);
  copyLooks(corpse, player);
  copyGear(corpse, player);
  corpse.appear();
  body(player).corpse = corpse;
}

/** @param {Player} player */
export function removeCorpse(player) {
  const { corpse } = body(player);
  if (corpse?.exists) removeEntity(corpse);
  body(player).corpse = null;
}

events.playerLeaving.add(({ player }) => removeCorpse(player));
