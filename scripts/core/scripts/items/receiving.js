/** @import { Exchange, Hook, Item, LedgerFailure, Player } from "realmsmith/host" */
import { content, hook } from "realmsmith/host";
import { Bonding, Field, InventoryResult } from "realmsmith/protocol";
import { partyMembers } from "../parties/membership.js";
import { bindIf } from "./binding.js";
import { startDuration } from "./perishing.js";
import { rollProperty, setProperty } from "./random-properties.js";
import { keyringPlaces, OWN } from "./slots.js";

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

/** @param {LedgerFailure} failure */
export function inventoryResultOf(failure) {
  return LEDGER_RESULTS[failure];
}

/** @param {Player} player @param {LedgerFailure} failure @param {Item | null} item */
export function reportLedgerFailure(player, failure, item = null) {
  refuseItem(player, LEDGER_RESULTS[failure], item);
}

/** @param {Player} player @param {Item} stack @param {number} count @param {Arrival} arrival */
function announce(player, stack, count, arrival) {
  const { entry, bag, slot } = stack;
  const news = {
    player,
    fromNpc: arrival !== "looted",
    created: arrival === "created",
    showInChat: true,
    bag,
    slot: stack.count === count ? slot : JOINED_A_STACK,
    item: entry,
    randomProperty: stack.get(Field.itemRandomProperty),
    count,
  };
  for (const hearer of arrival === "looted" ? partyMembers(player) : [player]) {
    hearer.send("SMSG_ITEM_PUSH_RESULT", news);
  }
  itemsReceived.run({ player, entry, count });
}

/** Sends keys to the keyring, which the ledger does not fill by itself.
 * @param {Player} player @param {NonNullable<Exchange["give"]>} give */
function aimKeys(player, give) {
  /** @type {number[]} */
  const promised = [];
  return give.map((line) => {
    const template = content.item(line.item);
    if (!template || line.slot !== undefined) return line;
    const slots = keyringPlaces(player, template).flatMap(({ slot }) => (promised.includes(slot) ? [] : slot));
    const spare = template.maxStack - (line.count ?? 1);
    const slot = slots.find((other) => {
      const there = player.itemAt(OWN, other);
      return there ? there.entry === template.id && there.count <= spare : spare >= 0;
    });
    if (slot === undefined) return line;
    promised.push(slot);
    return { ...line, slot };
  });
}

/** Makes an exchange, all or nothing, and binds and announces what it gives.
 * @param {Player} player @param {Exchange} exchange @param {Arrival} arrival
 * @param {(item: Item) => void} [finish] Puts the last touches to each new stack. */
export function giveItems(player, exchange, arrival, finish) {
  const give = aimKeys(player, exchange.give ?? []);
  const { failure, received, created } = player.exchange({ ...exchange, give });
  if (failure) return failure;
  for (const item of created) {
    bindIf(item, Bonding.OnPickUp, Bonding.Quest);
    finish?.(item);
    if (!item.get(Field.itemRandomProperty)) setProperty(item, rollProperty(item.entry));
    startDuration(item);
  }
  if (arrival === "silent") return null;
  for (const [index, stack] of received.entries()) announce(player, stack, give[index].count ?? 1, arrival);
  return null;
}
