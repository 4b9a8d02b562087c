/** @import { Creature, Player } from "realmsmith/host" */
import { content, defineState, onMessage } from "realmsmith/host";
import { BankSlotResult, Field, NpcFlags } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";
import { BANK_BAGS_BOUGHT, Slot } from "../items/slots.js";
import { GossipIcon, gossipService } from "./gossip.js";
import { findNpc } from "./interaction.js";

const MOST_BAG_SLOTS = Slot.BuyBack - Slot.BankBags;

export const account = defineState("bank", { saved: true, initial: { bagSlots: 0 } });
const visit = defineState("bankVisit", { initial: { banker: /** @type {Creature | null} */ (null) } });

/** Whether a player has opened the bank, and still stands by the banker.
 * @param {Player} player */
export function isAtBank(player) {
  return findNpc(player, visit(player).banker, NpcFlags.Banker) !== null;
}

/** @param {Player} player @param {Creature} npc */
function openBank(player, npc) {
  visit(player).banker = npc;
  player.send("SMSG_SHOW_BANK", { npc });
}

/** @param {Player} player */
function showBagSlots(player) {
  player.set(Field.details, account(player).bagSlots, BANK_BAGS_BOUGHT);
}

/** @param {Player} player @returns {number} A BankSlotResult. */
function buyBagSlot(player) {
  const { bagSlots } = account(player);
  const price = bagSlots < MOST_BAG_SLOTS ? content.prices(1)?.bankSlots[bagSlots] : undefined;
  if (price === undefined) return BankSlotResult.TooMany;
  if (player.exchange({ reason: "bank", money: -price }).failure) return BankSlotResult.InsufficientFunds;
  account(player).bagSlots++;
  showBagSlots(player);
  return BankSlotResult.Ok;
}

gossipService("bank", { flag: NpcFlags.Banker, icon: GossipIcon.Money, text: "Open my bank.", serve: openBank });

onMessage("CMSG_BANKER_ACTIVATE", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Banker);
  if (npc) openBank(player, npc);
});

onMessage("CMSG_BUY_BANK_SLOT", ({ player, message }) => {
  const result = findNpc(player, message.npc, NpcFlags.Banker) ? buyBagSlot(player) : BankSlotResult.NotBanker;
  player.send("SMSG_BUY_BANK_SLOT_RESULT", { result });
});

restoring.add(({ player }) => showBagSlots(player));
