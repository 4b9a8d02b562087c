// The master looter hands out what is precious.
/** @import { Entity, Player } from "realmsmith/host" */
/** @import { Loot } from "./looting.js" */
import { onMessage } from "realmsmith/host";
import { LootAccess, LootError, LootType } from "realmsmith/protocol";
import { accessTo, isMeantFor, ownersOf } from "./looting.js";
import { lootOpening, openedBy, SHARING_RANGE, takeDrop } from "./window.js";

/** @param {Loot} loot @param {Entity} source @returns {Player[]} */
function candidates(loot, source) {
  return ownersOf(loot, source).filter((owner) => owner.distanceTo(source) <= SHARING_RANGE);
}

lootOpening.add(({ player, source, loot }) => {
  if (loot.master === player.guid) player.send("SMSG_LOOT_MASTER_LIST", { players: candidates(loot, source) });
});

onMessage("CMSG_LOOT_MASTER_GIVE", ({ player, message }) => {
  const { loot, entity: source } = openedBy(player) ?? {};
  const drop = loot?.drops[message.slot];
  if (!drop || source?.guid !== message.source || loot.master !== player.guid) return;
  const refuse = (/** @type {number} */ error) =>
    player.send("SMSG_LOOT_RESPONSE", { source, type: LootType.Error, error });
  const receiver = candidates(loot, source).find(({ guid }) => guid === message.player);
  if (!receiver) return refuse(LootError.PlayerNotFound);
  if (accessTo(player, loot, drop, source) !== LootAccess.Master || !isMeantFor(receiver, drop, source))
    return refuse(LootError.MasterOther);
  const failure = takeDrop(receiver, loot, drop, source);
  if (failure === "noRoom") refuse(LootError.MasterInvFull);
  else if (failure) refuse(failure === "tooMany" ? LootError.MasterUniqueItem : LootError.MasterOther);
});
