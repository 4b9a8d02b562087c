// Equipping, swapping, splitting and destroying.
/** @import { Item, Player } from "realmsmith/host" */
/** @import { Address } from "./slots.js" */
import { content, onMessage } from "realmsmith/host";
import { Bonding, EquipmentSlot, InventoryResult, ItemTemplateFlags } from "realmsmith/protocol";
import { bindIf, refuseItem, reportLedgerFailure } from "./receiving.js";
import { isTwoHanded, refusalToChange, refusalToPlace, refusalToWear } from "./requirements.js";
import { carriedAt, findFreeSlot, isCarried, isEquipped, OWN, slotsFor } from "./slots.js";

/** @param {Item | null} item @param {Address} address */
function takesBothHands(item, { bag, slot }) {
  return bag === OWN && slot === EquipmentSlot.MainHand && isTwoHanded(item);
}

/** Moves an item, and swaps it with what is there. A two-handed weapon sends the off hand's item to a bag.
 * @param {Player} player @param {Item} item @param {Address} to */
function move(player, item, to) {
  const from = { bag: item.bag, slot: item.slot };
  const other = carriedAt(player, to.bag, to.slot);
  if (other === item) return refuseItem(player, InventoryResult.None, item);
  const refusal =
    refusalToChange(player, from) ?? refusalToPlace(player, item, to) ?? (other && refusalToPlace(player, other, from));
  if (refusal !== null) return refuseItem(player, refusal, item, other);
  const ousted =
    takesBothHands(item, to) || takesBothHands(other, from) ? player.itemAt(OWN, EquipmentSlot.OffHand) : null;
  const spare = ousted && findFreeSlot(player, ousted);
  if (ousted && !spare) return refuseItem(player, InventoryResult.InventoryFull, item);
  const failure = player.moveItem(item, to.bag, to.slot);
  if (failure) return reportLedgerFailure(player, failure, item);
  if (ousted && spare) player.moveItem(ousted, spare.bag, spare.slot);
  for (const moved of [item, other]) if (moved?.exists && isEquipped(moved)) bindIf(moved, Bonding.OnEquip);
}

/** @param {Player} player @param {Item | null} item @param {(item: Item) => void} act */
function withItem(player, item, act) {
  if (item && isCarried(item)) act(item);
  else refuseItem(player, InventoryResult.ItemNotFound);
}

/** Into the first empty slot that would take it, or else in place of what is in the usual one.
 * @param {Player} player @param {Item} item */
function equip(player, item) {
  const template = content.item(item.entry);
  const slots = template ? slotsFor(template) : [];
  if (!template || slots.length === 0) return refuseItem(player, InventoryResult.ItemCantBeEquipped, item);
  const empty = slots.find((slot) => !player.itemAt(OWN, slot) && refusalToWear(player, template, slot) === null);
  move(player, item, { bag: OWN, slot: empty ?? slots[0] });
}

/** @param {Player} player @param {Item} item @param {Address} to @param {number} count */
function split(player, item, to, count) {
  if (count === 0 || count >= item.count) return refuseItem(player, InventoryResult.TriedToSplitMoreThanCount, item);
  const other = carriedAt(player, to.bag, to.slot);
  if (isEquipped(to) || other === item || (other && other.entry !== item.entry)) {
    return refuseItem(player, InventoryResult.CouldntSplitItems, item);
  }
  const refusal = refusalToPlace(player, item, to);
  if (refusal !== null) return refuseItem(player, refusal, item);
  const failure = player.moveItem(item, to.bag, to.slot, count);
  if (failure) reportLedgerFailure(player, failure, item);
}

/** @param {Player} player @param {Item} item @param {number} count */
function destroy(player, item, count) {
  const indestructible = (content.item(item.entry)?.flags ?? 0) & ItemTemplateFlags.Indestructible;
  const refusal = indestructible ? InventoryResult.CantDropSoulbound : refusalToChange(player, item);
  if (refusal !== null) return refuseItem(player, refusal, item);
  const { failure } = player.exchange({ reason: "destroy", take: [{ item, count: count || item.count }] });
  if (failure) reportLedgerFailure(player, failure, item);
}

onMessage("CMSG_SWAP_ITEM", ({ player, message: { bag, slot, toBag, toSlot } }) => {
  withItem(player, carriedAt(player, bag, slot), (item) => move(player, item, { bag: toBag, slot: toSlot }));
});

onMessage("CMSG_SWAP_INV_ITEM", ({ player, message: { slot, toSlot } }) => {
  withItem(player, carriedAt(player, OWN, slot), (item) => move(player, item, { bag: OWN, slot: toSlot }));
});

onMessage("CMSG_AUTOEQUIP_ITEM", ({ player, message: { bag, slot } }) => {
  withItem(player, carriedAt(player, bag, slot), (item) => equip(player, item));
});

onMessage("CMSG_AUTOEQUIP_ITEM_SLOT", ({ player, message }) => {
  withItem(player, player.findItem(message.item), (item) => move(player, item, { bag: OWN, slot: message.toSlot }));
});

onMessage("CMSG_AUTOSTORE_BAG_ITEM", ({ player, message: { bag, slot, toBag } }) => {
  withItem(player, carriedAt(player, bag, slot), (item) => {
    // The client names the backpack in either way.
    const free = findFreeSlot(player, item, [toBag || OWN]);
    if (free) move(player, item, free);
    else refuseItem(player, InventoryResult.BagFull, item);
  });
});

onMessage("CMSG_SPLIT_ITEM", ({ player, message: { bag, slot, toBag, toSlot, count } }) => {
  withItem(player, carriedAt(player, bag, slot), (item) => split(player, item, { bag: toBag, slot: toSlot }, count));
});

onMessage("CMSG_DESTROYITEM", ({ player, message: { bag, slot, count } }) => {
  withItem(player, carriedAt(player, bag, slot), (item) => destroy(player, item, count));
});
