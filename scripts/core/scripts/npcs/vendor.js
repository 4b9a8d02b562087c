/** @import { Creature, GuidLike, Item, Player } from "realmsmith/host" */
import { content, defineState, now, onMessage } from "realmsmith/host";
import { BuyFailure, NpcFlags, SellFailure } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { giveItems, reportLedgerFailure } from "../items/receiving.js";
import { refusalToChange } from "../items/requirements.js";
import { isCarried } from "../items/slots.js";
import { attend, GossipIcon, gossipService } from "./gossip.js";
import { findNpc } from "./interaction.js";

const UNLIMITED = -1;
/** The client's window holds no more. */
const MOST_WARES = 128;

/** By item of limited stock, when each one that was sold is back. */
const sales = defineState("sales", { initial: { backAt: /** @type {Record<number, number[]>} */ ({}) } });

/** @param {Creature} vendor @param {number} item */
function awaitedBy(vendor, item) {
  return (sales(vendor).backAt[item] ?? []).filter((time) => time > now());
}

/** Goods under a condition are not sold, since the content does not say what it is.
 * @param {Creature} vendor */
function waresOf(vendor) {
  return templateOf(vendor)
    .goods.flatMap(({ item, stock, restock, conditional }) => {
      const template = conditional ? null : content.item(item);
      return template
        ? { template, restock, stock: stock ? Math.max(0, stock - awaitedBy(vendor, item).length) : UNLIMITED }
        : [];
    })
    .slice(0, MOST_WARES);
}

/** @param {Player} player @param {Creature} npc */
function listWares(player, npc) {
  const wares = waresOf(npc).map(({ template: { id, display, buyPrice, maxDurability, buyCount }, stock }, index) => {
    return { slot: index + 1, item: id, display, stock, price: buyPrice, maxDurability, bundle: buyCount };
  });
  player.send("SMSG_LIST_INVENTORY", { npc, wares });
}

/** @param {Creature} vendor @param {number} item @param {number} count @param {number} restock */
function noteSale(vendor, item, count, restock) {
  const awaited = awaitedBy(vendor, item);
  for (let sold = 0; sold < count; sold++) awaited.push((awaited.at(-1) ?? now()) + restock);
  sales(vendor).backAt[item] = awaited;
}

/** @param {Player} player @param {{ npc: GuidLike, item: number, count: number }} order The count is of bundles. */
function buy(player, { npc: guid, item, count: asked }) {
  const npc = findNpc(player, guid, NpcFlags.Vendor);
  const refuse = (/** @type {number} */ reason) => player.send("SMSG_BUY_FAILED", { npc, item, reason });
  if (!npc) return refuse(BuyFailure.TooFar);
  const wares = waresOf(npc);
  const index = wares.findIndex(({ template }) => template.id === item);
  if (index < 0) return refuse(BuyFailure.CantFindItem);
  const { template, stock, restock } = wares[index];
  const count = Math.max(1, asked);
  if (stock !== UNLIMITED && stock < count) return refuse(BuyFailure.ItemSoldOut);
  const price = template.buyPrice * count;
  if (price > player.money) return refuse(BuyFailure.NotEnoughMoney);
  const give = [{ item, count: count * Math.max(1, template.buyCount) }];
  const failure = giveItems(player, { reason: "vendor", money: -price, give }, "given");
  if (failure) return reportLedgerFailure(player, failure);
  if (stock !== UNLIMITED) noteSale(npc, item, count, restock);
  player.send("SMSG_BUY_ITEM", { npc, slot: index + 1, stock: stock === UNLIMITED ? stock : stock - count, count });
}

/** @param {Player} player @param {Item | null} item @param {number} asked 0 is the whole stack.
 * @returns {number | null} A SellFailure. */
function sell(player, item, asked) {
  if (!item || !isCarried(item)) return SellFailure.CantFindItem;
  const price = content.item(item.entry)?.sellPrice;
  const count = asked || item.count;
  if (!price || count > item.count || refusalToChange(player, item) !== null) return SellFailure.CantSellItem;
  const { failure } = player.exchange({ reason: "vendor", money: price * count, take: [{ item, count }] });
  if (!failure) return null;
  return failure === "bagNotEmpty" ? SellFailure.OnlyEmptyBag : SellFailure.CantSellItem;
}

gossipService("vendor", {
  flag: NpcFlags.Vendor,
  icon: GossipIcon.Vendor,
  text: "Show me your wares.",
  serve: listWares,
});

onMessage("CMSG_LIST_INVENTORY", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Vendor);
  if (!npc) return;
  attend(npc);
  listWares(player, npc);
});

onMessage("CMSG_BUY_ITEM", ({ player, message }) => buy(player, message));
onMessage("CMSG_BUY_ITEM_IN_SLOT", ({ player, message }) => buy(player, message));

onMessage("CMSG_SELL_ITEM", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Vendor);
  const item = player.findItem(message.item);
  const reason = npc ? sell(player, item, message.count) : SellFailure.CantFindVendor;
  if (reason !== null) player.send("SMSG_SELL_ITEM", { npc, item, reason });
});
