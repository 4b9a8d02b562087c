// What a vendor sells. selling.js has what it buys.
/** @import { Item as Template, VendorItem } from "realmsmith/content" */
/** @import { Creature, GuidLike, Player } from "realmsmith/host" */
/** @import { Address } from "../items/slots.js" */
import { content, onMessage } from "realmsmith/host";
import { Bonding, BuyFailure, Field, NpcFlags } from "realmsmith/protocol";
import { meets } from "../conditions/check.js";
import { templateOf } from "../creatures/template.js";
import { giveItems, reportLedgerFailure } from "../items/receiving.js";
import { canHold, isCarried, OWN } from "../items/slots.js";
import { maskAllows } from "../lib/numbers.js";
import { discounted } from "../reputation/discount.js";
import { rankWith, rankWithFactionOf } from "../reputation/standing.js";
import { Standing } from "../units/fields.js";
import { attend, GossipIcon, gossipService } from "./gossip.js";
import { findNpc } from "./interaction.js";
import { noteSale, stockOf, UNLIMITED } from "./stock.js";

/** The client's window holds no more. */
const MOST_WARES = 128;

/** An item that asks for a rank but names no faction asks for it with the vendor's.
 * @param {Player} player @param {Creature} vendor @param {Template} template */
function isEsteemed(player, vendor, { requiredFaction, requiredFactionRank }) {
  if (!requiredFactionRank) return true;
  const rank = requiredFaction ? rankWith(player, requiredFaction) : rankWithFactionOf(player, vendor);
  return rank >= requiredFactionRank;
}

/** @param {Player} player @param {Creature} vendor @param {Template} template */
function isShown(player, vendor, template) {
  if (template.bonding === Bonding.OnPickUp && !maskAllows(template.classes, player.class)) return false;
  if (!maskAllows(template.races, player.race)) return false;
  // The client itself shows in red what a named faction withholds.
  return template.requiredFaction !== 0 || isEsteemed(player, vendor, template);
}

/** @param {Player} player @param {Creature} vendor @returns {{ ware: VendorItem, template: Template }[]} */
function waresFor(player, vendor) {
  const wares = templateOf(vendor).goods.flatMap((ware) => {
    const template = content.item(ware.item);
    return template && isShown(player, vendor, template) && meets(player, ware.condition, vendor)
      ? { ware, template }
      : [];
  });
  return wares.slice(0, MOST_WARES);
}

/** @param {Player} player @param {Creature} npc */
function listWares(player, npc) {
  const wares = waresFor(player, npc).map(
    ({ ware, template: { id, display, buyPrice, maxDurability, buyCount } }, index) => {
      const price = discounted(player, npc, buyPrice);
      return { slot: index + 1, item: id, display, stock: stockOf(npc, ware), price, maxDurability, bundle: buyCount };
    },
  );
  player.send("SMSG_LIST_INVENTORY", { npc, wares });
}

/** @param {Player} player @param {Creature} vendor @param {Template} template @param {number} price */
function refusalToSell(player, vendor, template, price) {
  if (!isEsteemed(player, vendor, template)) return BuyFailure.ReputationTooLow;
  if (template.requiredHonorRank > player.get(Field.standing, Standing.HonorRank)) return BuyFailure.RankTooLow;
  return price > player.money ? BuyFailure.NotEnoughMoney : null;
}

/** @param {Player} player @param {{ npc: GuidLike, item: number, count: number }} order The count is of bundles.
 * @param {Address | null} wanted Where it goes, if that is a free place for it. */
function buy(player, { npc: guid, item, count: asked }, wanted = null) {
  const npc = findNpc(player, guid, NpcFlags.Vendor);
  const refuse = (/** @type {number} */ reason) => player.send("SMSG_BUY_FAILED", { npc, item, reason });
  if (!npc) return refuse(BuyFailure.TooFar);
  const wares = waresFor(player, npc);
  const index = wares.findIndex(({ ware }) => ware.item === item);
  if (index < 0) return refuse(BuyFailure.CantFindItem);
  const { ware, template } = wares[index];
  const bundles = Math.max(1, asked);
  if (stockOf(npc, ware) !== UNLIMITED && stockOf(npc, ware) < bundles) return refuse(BuyFailure.ItemSoldOut);
  const price = discounted(player, npc, template.buyPrice * bundles);
  const refusal = refusalToSell(player, npc, template, price);
  if (refusal !== null) return refuse(refusal);
  const count = bundles * Math.max(1, template.buyCount);
  const fits = wanted && count <= template.maxStack && isCarried(wanted) && canHold(player, template, wanted);
  const place = fits && !player.itemAt(wanted.bag, wanted.slot) ? wanted : {};
  const failure = giveItems(player, { reason: "vendor", money: -price, give: [{ item, count, ...place }] }, "given");
  if (failure) return reportLedgerFailure(player, failure);
  noteSale(npc, ware, bundles);
  player.send("SMSG_BUY_ITEM", { npc, slot: index + 1, stock: stockOf(npc, ware), count: bundles });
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

onMessage("CMSG_BUY_ITEM_IN_SLOT", ({ player, message }) => {
  const bag = player.findItem(message.bag);
  buy(player, message, { bag: bag?.bag === OWN ? bag.slot : OWN, slot: message.slot });
});
