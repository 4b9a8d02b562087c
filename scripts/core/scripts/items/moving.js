// Equipping, swapping, splitting and destroying, on the character and in the bank.
/** @import { Exchange, Item, Player } from "realmsmith/host" */
/** @import { Address } from "./slots.js" */
import { content, onMessage } from "realmsmith/host";
import { Bonding, EquipmentSlot, InventoryResult, ItemTemplateFlags } from "realmsmith/protocol";
import { isAtBank } from "../npcs/banker.js";
import { bindIf } from "./binding.js";
import { refuseItem, reportLedgerFailure } from "./receiving.js";
import { isTwoHanded, refusalToChange, refusalToPlace, refusalToWear } from "./requirements.js";
import {
  bagPlaces,
  bankPlaces,
  carriedPlaces,
  isBankBagSlot,
  isBanked,
  isCarried,
  isEquipped,
  OWN,
  planStowing,
  slotsFor,
} from "./slots.js";

/** @param {Player} player @param {Address} address */
function refusalToReach(player, address) {
  if (isBanked(address)) return isAtBank(player) ? null : InventoryResult.TooFarAwayFromBank;
  return isCarried(address) ? null : InventoryResult.ItemDoesntGoToSlot;
}

/** Acts on the item that a request names, if the player may disturb it. The action gives an InventoryResult to refuse.
 * @param {Player} player @param {Item | null} item @param {(item: Item) => number | null} act */
function withItem(player, item, act) {
  if (!item) return refuseItem(player, InventoryResult.ItemNotFound);
  const refusal = refusalToReach(player, item) ?? refusalToChange(player, item) ?? act(item);
  if (refusal !== null) refuseItem(player, refusal, item);
}

/** @param {Item} item @param {Exchange} exchange */
function carryOut(item, exchange) {
  const { failure } = item.owner.exchange(exchange);
  if (failure) reportLedgerFailure(item.owner, failure, item);
  return null;
}

/** @param {Item | null} item @param {Address} address */
function takesBothHands(item, { bag, slot }) {
  return bag === OWN && slot === EquipmentSlot.MainHand && isTwoHanded(item);
}

/** The moves that empty the off hand. The place that the weapon leaves serves if no other is free.
 * @param {Player} player @param {Address | null} vacated */
function planEmptyOffHand(player, vacated) {
  const item = player.itemAt(OWN, EquipmentSlot.OffHand);
  if (!item) return [];
  const fallback = vacated && refusalToPlace(player, item, vacated) === null ? [{ item, ...vacated }] : null;
  return planStowing(item, carriedPlaces(player, content.item(item.entry))) ?? fallback;
}

/** Moves an item, and swaps it with what is there. A two-handed weapon sends the off hand's item to a bag.
 * @param {Player} player @param {Item} item @param {Address} to */
function move(player, item, to) {
  const from = { bag: item.bag, slot: item.slot };
  const other = player.itemAt(to.bag, to.slot);
  if (other === item) return InventoryResult.None;
  const refusal =
    refusalToReach(player, to) ?? refusalToPlace(player, item, to) ?? (other && refusalToPlace(player, other, from));
  if (refusal !== null) return refusal;
  const twoHanded = takesBothHands(item, to) || takesBothHands(other, from);
  const ousting = twoHanded ? planEmptyOffHand(player, other ? null : from) : [];
  if (!ousting) return InventoryResult.InventoryFull;
  carryOut(item, { reason: "move", move: [{ item, ...to }, ...ousting] });
  for (const moved of [item, other]) {
    if (moved?.exists && (isEquipped(moved) || isBankBagSlot(moved))) bindIf(moved, Bonding.OnEquip);
  }
  return null;
}

/** Into the first empty slot that would take it, or else in place of what is in the usual one.
 * @param {Player} player @param {Item} item */
function equip(player, item) {
  const template = content.item(item.entry);
  const slots = template ? slotsFor(template) : [];
  if (slots.length === 0) return InventoryResult.ItemCantBeEquipped;
  const allowed = slots.filter((slot) => refusalToWear(player, item, slot) === null);
  const slot = allowed.find((free) => !player.itemAt(OWN, free)) ?? allowed[0] ?? slots[0];
  return move(player, item, { bag: OWN, slot });
}

/** @param {Item} item @param {Address[]} places @param {number} full The InventoryResult if it does not fit. */
function stow(item, places, full) {
  const moves = planStowing(item, places);
  if (!moves) return full;
  for (const place of moves) {
    const refusal = refusalToReach(item.owner, place) ?? refusalToChange(item.owner, place);
    if (refusal !== null) return refusal;
  }
  return carryOut(item, { reason: "move", move: moves });
}

/** Out of the bank if it is there, and otherwise into it.
 * @param {Player} player @param {Item} item */
function crossCounter(player, item) {
  const template = content.item(item.entry);
  if (isBanked(item)) return stow(item, carriedPlaces(player, template), InventoryResult.InventoryFull);
  return stow(item, bankPlaces(player, template), InventoryResult.BankFull);
}

/** @param {Player} player @param {Item} item @param {Address} to @param {number} count */
function split(player, item, to, count) {
  if (count === 0 || count >= item.count) return InventoryResult.TriedToSplitMoreThanCount;
  const other = player.itemAt(to.bag, to.slot);
  if (other === item || (other && other.entry !== item.entry)) return InventoryResult.CouldntSplitItems;
  const refusal = refusalToReach(player, to) ?? refusalToPlace(player, item, to);
  return refusal ?? carryOut(item, { reason: "move", move: [{ item, ...to, count }] });
}

/** @param {Item} item @param {number} count */
function destroy(item, count) {
  if ((content.item(item.entry)?.flags ?? 0) & ItemTemplateFlags.Indestructible)
    return InventoryResult.CantDropSoulbound;
  return carryOut(item, { reason: "destroy", take: [{ item, count: count || item.count }] });
}

onMessage("CMSG_SWAP_ITEM", ({ player, message: { bag, slot, toBag, toSlot } }) => {
  withItem(player, player.itemAt(bag, slot), (item) => move(player, item, { bag: toBag, slot: toSlot }));
});

onMessage("CMSG_SWAP_INV_ITEM", ({ player, message: { slot, toSlot } }) => {
  withItem(player, player.itemAt(OWN, slot), (item) => move(player, item, { bag: OWN, slot: toSlot }));
});

onMessage("CMSG_AUTOEQUIP_ITEM", ({ player, message: { bag, slot } }) => {
  withItem(player, player.itemAt(bag, slot), (item) => equip(player, item));
});

onMessage("CMSG_AUTOEQUIP_ITEM_SLOT", ({ player, message }) => {
  withItem(player, player.findItem(message.item), (item) => move(player, item, { bag: OWN, slot: message.toSlot }));
});

onMessage("CMSG_AUTOSTORE_BAG_ITEM", ({ player, message: { bag, slot, toBag } }) => {
  withItem(player, player.itemAt(bag, slot), (item) => {
    // The client names the backpack in either way.
    return stow(item, bagPlaces(player, toBag || OWN, content.item(item.entry)), InventoryResult.BagFull);
  });
});

for (const name of /** @type {const} */ (["CMSG_AUTOBANK_ITEM", "CMSG_AUTOSTORE_BANK_ITEM"])) {
  onMessage(name, ({ player, message: { bag, slot } }) => {
    withItem(player, player.itemAt(bag, slot), (item) => crossCounter(player, item));
  });
}

onMessage("CMSG_SPLIT_ITEM", ({ player, message: { bag, slot, toBag, toSlot, count } }) => {
  withItem(player, player.itemAt(bag, slot), (item) => split(player, item, { bag: toBag, slot: toSlot }, count));
});

onMessage("CMSG_DESTROYITEM", ({ player, message: { bag, slot, count } }) => {
  withItem(player, player.itemAt(bag, slot), (item) => destroy(item, count));
});
