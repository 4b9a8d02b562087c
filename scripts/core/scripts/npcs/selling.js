// Selling to a vendor, and buying back. What is sold waits in the character's buy-back slots until the next login.
/** @import { Item as Template } from "realmsmith/content" */
/** @import { Item, Player } from "realmsmith/host" */
import { content, defineState, events, onMessage } from "realmsmith/host";
import { BuyFailure, Field, InventoryResult, NpcFlags, SellFailure } from "realmsmith/protocol";
import { refuseItem, reportLedgerFailure } from "../items/receiving.js";
import { refusalToChange, refusalToPartWith } from "../items/requirements.js";
import { BUY_BACK_SLOTS, carriedPlaces, isCarried, OWN, planStowing, Slot } from "../items/slots.js";
import { findNpc } from "./interaction.js";
import { repairCost } from "./repair.js";

/** By slot. The client sorts by `turn`, and the oldest makes way. */
const sold = defineState("buyBack", {
  saved: true,
  initial: { lastTurn: 0, bySlot: /** @type {Record<number, { price: number, turn: number }>} */ ({}) },
});

/** @param {Player} player @param {number} slot */
function showSale(player, slot) {
  const sale = sold(player).bySlot[slot];
  player.set(Field.buybackPrices, sale?.price ?? 0, slot - Slot.BuyBack);
  player.set(Field.buybackTimes, sale?.turn ?? 0, slot - Slot.BuyBack);
}

/** Less for the charges that are spent and the wear that it has.
 * @param {Item} item @param {Template} template @param {number} count */
function priceOf(item, { sellPrice, spells }, count) {
  const charged = spells.findIndex(({ charges }) => charges < 0);
  const unspent = charged < 0 ? 1 : (item.get(Field.itemCharges, charged) | 0) / spells[charged].charges;
  return Math.max(1, Math.floor(sellPrice * count * unspent) - repairCost(item));
}

/** @param {Player} player */
function nextSlot(player) {
  const turnOf = (/** @type {number} */ slot) => sold(player).bySlot[slot]?.turn ?? 0;
  return BUY_BACK_SLOTS.reduce((oldest, slot) => (turnOf(slot) < turnOf(oldest) ? slot : oldest));
}

/** @param {Player} player @param {Item | null} item @param {number} asked 0 is the whole stack.
 * @returns {number | null} A SellFailure. */
function sell(player, item, asked) {
  if (!item || !isCarried(item)) return SellFailure.CantFindItem;
  const template = content.item(item.entry);
  const count = asked || item.count;
  if (!template?.sellPrice || count > item.count) return SellFailure.CantSellItem;
  if ((refusalToChange(player, item) ?? refusalToPartWith(item)) !== null) return SellFailure.CantSellItem;
  const price = priceOf(item, template, count);
  const slot = nextSlot(player);
  const oldest = player.itemAt(OWN, slot);
  const take = oldest ? [{ item: oldest }] : [];
  const { failure } = player.exchange({
    reason: "vendor",
    money: price,
    take,
    move: [{ item, bag: OWN, slot, count }],
  });
  if (failure) return failure === "bagNotEmpty" ? SellFailure.OnlyEmptyBag : SellFailure.CantSellItem;
  sold(player).bySlot[slot] = { price, turn: ++sold(player).lastTurn };
  showSale(player, slot);
  return null;
}

onMessage("CMSG_SELL_ITEM", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Vendor);
  const reason = npc ? sell(player, player.findItem(message.item), message.count) : SellFailure.CantFindVendor;
  if (reason !== null) player.send("SMSG_SELL_ITEM", { npc, item: message.item, reason });
});

onMessage("CMSG_BUYBACK_ITEM", ({ player, message: { npc: guid, slot } }) => {
  const npc = findNpc(player, guid, NpcFlags.Vendor);
  if (!npc) return player.send("SMSG_SELL_ITEM", { reason: SellFailure.CantFindVendor });
  const sale = sold(player).bySlot[slot];
  const item = sale && player.itemAt(OWN, slot);
  if (!item) return player.send("SMSG_BUY_FAILED", { npc, reason: BuyFailure.CantFindItem });
  const move = planStowing(item, carriedPlaces(player, content.item(item.entry)));
  if (!move) return refuseItem(player, InventoryResult.InventoryFull, item);
  const { failure } = player.exchange({ reason: "vendor", money: -sale.price, move });
  if (failure) return reportLedgerFailure(player, failure, item);
  delete sold(player).bySlot[slot];
  showSale(player, slot);
});

events.playerEntering.add(({ player, login }) => {
  if (login) {
    const take = BUY_BACK_SLOTS.flatMap((slot) => player.itemAt(OWN, slot) ?? []).map((item) => ({ item }));
    if (take.length > 0) player.exchange({ reason: "vendor", take });
    Object.assign(sold(player), { lastTurn: 0, bySlot: {} });
  }
  for (const slot of Object.keys(sold(player).bySlot)) showSale(player, Number(slot));
});
