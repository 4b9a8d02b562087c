/** @import { Exchange, Hook, Item, LedgerFailure, Player } from "realmsmith/host" */
import { content, hook } from "realmsmith/host";
import { Bonding, Field, InventoryResult, ItemFlags } from "realmsmith/protocol";

/** How the client words it. @typedef {"looted" | "given" | "created" | "silent"} Arrival */

const JOINED_A_STACK = -1;

/** @type {Record<LedgerFailure, number>} */
const LEDGER_RESULTS = {
  noRoom: InventoryResult.InventoryFull,
  noMoney: InventoryResult.NotEnoughMoney,
  tooMuchMoney: InventoryResult.CantDoRightNow,
  missingItem: InventoryResult.ItemNotFound,
  tooMany: InventoryResult.CantCarryMoreOfThis,
  badSlot: InventoryResult.ItemDoesntGoToSlot,
  bagNotEmpty: InventoryResult.CanOnlyDoWithEmptyBags,
  busy: InventoryResult.ItemLocked,
  notSaved: InventoryResult.InternalBagError,
};

/** A player has been told of items that it gained. @type {Hook<{ player: Player, entry: number, count: number }>} */
export const itemsReceived = hook("items.received");

/** Tells a player why an item stays where it is. The client greys the item until it hears.
 * @param {Player} player @param {number} result An InventoryResult. @param {Item | null} item @param {Item | null} otherItem */
export function refuseItem(player, result, item = null, otherItem = null) {
  const requiredLevel = item ? content.item(item.entry)?.requiredLevel : 0;
  player.send("SMSG_INVENTORY_CHANGE_FAILURE", { result, requiredLevel, item, otherItem });
}

/** @param {Player} player @param {LedgerFailure} failure @param {Item | null} item */
export function reportLedgerFailure(player, failure, item = null) {
  refuseItem(player, LEDGER_RESULTS[failure], item);
}

/** Binds an item to its owner if it is of a kind that binds in one of these ways.
 * @param {Item} item @param {...number} bondings */
export function bindIf(item, ...bondings) {
  if (!bondings.includes(content.item(item.entry)?.bonding ?? Bonding.None)) return;
  item.set(Field.itemFlags, item.get(Field.itemFlags) | ItemFlags.Bound);
}

/** @param {Player} player @param {Item} stack @param {number} count @param {Arrival} arrival */
function announce(player, { entry, bag, slot, count: stacked }, count, arrival) {
  player.send("SMSG_ITEM_PUSH_RESULT", {
    player,
    fromNpc: arrival !== "looted",
    created: arrival === "created",
    showInChat: true,
    bag,
    slot: stacked === count ? slot : JOINED_A_STACK,
    item: entry,
    count,
  });
  itemsReceived.run({ player, entry, count });
}

/** Makes an exchange, all or nothing, and binds and announces what it gives.
 * @param {Player} player @param {Exchange} exchange @param {Arrival} arrival */
export function giveItems(player, exchange, arrival) {
  const { failure, received } = player.exchange(exchange);
  if (failure) return failure;
  const entries = received.map(({ entry }) => entry);
  // One gift can fill several stacks, and the ledger names only the last.
  for (const item of player.items()) if (entries.includes(item.entry)) bindIf(item, Bonding.OnPickUp, Bonding.Quest);
  if (arrival === "silent") return null;
  for (const [index, stack] of received.entries()) announce(player, stack, exchange.give?.[index].count ?? 1, arrival);
  return null;
}
