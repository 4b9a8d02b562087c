/** @import { Creature, GuidLike, Player } from "realmsmith/host" */
/** @import { PetRecord } from "./records.js" */

import { content, onMessage } from "realmsmith/host";
import { Class, NpcFlags, StableResult } from "realmsmith/protocol";
import { GossipIcon, gossipService } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { dismiss, minionsAs, petOf } from "./minions.js";
import { bringOut } from "./presence.js";
import { companionOf, kennel, recordOf, recordsOf } from "./records.js";

/** @param {Player} player */
function stabled(player) {
  return recordsOf(player).filter(({ slot }) => slot > 0);
}

/** @param {Player} player @param {Creature} npc */
function showStable(player, npc) {
  const pets = recordsOf(player)
    .filter(({ tamed }) => tamed)
    .sort((a, b) => a.slot - b.slot)
    .map(({ number, entry, level, name, loyalty, slot }) => ({ number, entry, level, name, loyalty, slot: slot + 1 }));
  player.send("MSG_LIST_STABLED_PETS", { npc, slots: kennel(player).stableSlots, pets });
}

/** @param {Player} player @param {PetRecord} record @param {number} slot */
function stable(player, record, slot) {
  const pet = petOf(player);
  if (pet && recordOf(pet) === record) dismiss(pet);
  Object.assign(record, { slot, auras: [] });
}

/** @param {Player} player */
function stableCompanion(player) {
  const record = companionOf(player);
  const { records, stableSlots } = kennel(player);
  let slot = 1;
  while (records.some((other) => other.slot === slot)) slot++;
  if (!record || record.health === 0 || slot > stableSlots) return StableResult.Failed;
  stable(player, record, slot);
  return StableResult.Stabled;
}

/** @param {Player} player @param {number} number @param {boolean} swap Its companion takes the slot. */
function unstable(player, number, swap) {
  const record = stabled(player).find((other) => other.number === number);
  const companion = companionOf(player);
  if (!record || minionsAs(player, "charmed").length > 0) return StableResult.Failed;
  if (companion && (!swap || companion.health === 0)) return StableResult.Failed;
  if (companion) stable(player, companion, record.slot);
  record.slot = 0;
  bringOut(player, record);
  return StableResult.Unstabled;
}

/** @param {Player} player */
function buySlot(player) {
  const price = content.prices(1)?.stableSlots[kennel(player).stableSlots];
  if (price === undefined) return StableResult.Failed;
  if (player.exchange({ reason: "stable", money: -price }).failure) return StableResult.NotEnoughMoney;
  kennel(player).stableSlots++;
  return StableResult.SlotBought;
}

/** @param {Player} player */
function keepsBeasts(player) {
  return player.class === Class.Hunter;
}

/** @param {Player} player @param {GuidLike} npc @param {() => number} request Returns a StableResult. */
function answer(player, npc, request) {
  const served = keepsBeasts(player) && findNpc(player, npc, NpcFlags.StableMaster);
  player.send("SMSG_STABLE_RESULT", { result: served ? request() : StableResult.Failed });
}

gossipService("stable", {
  flag: NpcFlags.StableMaster,
  icon: GossipIcon.Chat,
  text: "Look after my pet.",
  offered: keepsBeasts,
  serve: showStable,
});

onMessage("MSG_LIST_STABLED_PETS", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.StableMaster);
  if (npc) showStable(player, npc);
});
onMessage("CMSG_BUY_STABLE_SLOT", ({ player, message }) => answer(player, message.npc, () => buySlot(player)));
onMessage("CMSG_STABLE_PET", ({ player, message }) => answer(player, message.npc, () => stableCompanion(player)));
onMessage("CMSG_UNSTABLE_PET", ({ player, message: { npc, number } }) => {
  answer(player, npc, () => unstable(player, number, false));
});
onMessage("CMSG_STABLE_SWAP_PET", ({ player, message: { npc, number } }) => {
  answer(player, npc, () => unstable(player, number, true));
});
