// Where things can be in a character's inventory.
/** @import { Item as Template } from "realmsmith/content" */
/** @import { Item, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { EquipmentSlot, InventoryType } from "realmsmith/protocol";

/** The bag that stands for the character's own slots. */
export const OWN = 255;
/** Where each run of the character's own slots begins; worn items come first. */
export const Slot = Object.freeze({ Bags: 19, Backpack: 23, Bank: 39 });

/** @typedef {{ bag: number, slot: number }} Address */

/** @param {number} first @param {number} end */
function range(first, end) {
  return Array.from({ length: end - first }, (_, offset) => first + offset);
}

const WORN_SLOTS = range(0, Slot.Bags);
export const BAG_SLOTS = range(Slot.Bags, Slot.Backpack);
const BACKPACK_SLOTS = range(Slot.Backpack, Slot.Bank);

/** By InventoryType, the slots that an item can be put on in, the usual one first.
 * @type {Record<number, number[]>} */
const SLOTS_BY_TYPE = {
  [InventoryType.Head]: [EquipmentSlot.Head],
  [InventoryType.Neck]: [EquipmentSlot.Neck],
  [InventoryType.Shoulders]: [EquipmentSlot.Shoulders],
  [InventoryType.Body]: [EquipmentSlot.Shirt],
  [InventoryType.Chest]: [EquipmentSlot.Chest],
  [InventoryType.Robe]: [EquipmentSlot.Chest],
  [InventoryType.Waist]: [EquipmentSlot.Waist],
  [InventoryType.Legs]: [EquipmentSlot.Legs],
  [InventoryType.Feet]: [EquipmentSlot.Feet],
  [InventoryType.Wrists]: [EquipmentSlot.Wrists],
  [InventoryType.Hands]: [EquipmentSlot.Hands],
  [InventoryType.Finger]: [EquipmentSlot.Finger1, EquipmentSlot.Finger2],
  [InventoryType.Trinket]: [EquipmentSlot.Trinket1, EquipmentSlot.Trinket2],
  [InventoryType.Cloak]: [EquipmentSlot.Back],
  [InventoryType.Tabard]: [EquipmentSlot.Tabard],
  [InventoryType.Weapon]: [EquipmentSlot.MainHand, EquipmentSlot.OffHand],
  [InventoryType.TwoHandedWeapon]: [EquipmentSlot.MainHand],
  [InventoryType.WeaponMainHand]: [EquipmentSlot.MainHand],
  [InventoryType.WeaponOffHand]: [EquipmentSlot.OffHand],
  [InventoryType.Shield]: [EquipmentSlot.OffHand],
  [InventoryType.Holdable]: [EquipmentSlot.OffHand],
  [InventoryType.Ranged]: [EquipmentSlot.Ranged],
  [InventoryType.RangedRight]: [EquipmentSlot.Ranged],
  [InventoryType.Thrown]: [EquipmentSlot.Ranged],
  [InventoryType.Relic]: [EquipmentSlot.Ranged],
  [InventoryType.Bag]: BAG_SLOTS,
  [InventoryType.Quiver]: BAG_SLOTS,
};

/** @param {Template} template @returns {readonly number[]} */
export function slotsFor(template) {
  return SLOTS_BY_TYPE[template.inventoryType] ?? [];
}

/** Worn, or in use as a bag.
 * @param {Address} address */
export function isEquipped({ bag, slot }) {
  return bag === OWN && slot < Slot.Backpack;
}

/** On the character, as against in the bank.
 * @param {Address} address */
export function isCarried({ bag, slot }) {
  return bag === OWN ? slot < Slot.Bank : BAG_SLOTS.includes(bag);
}

/** The item at an address that a request gives, if the character has it on it.
 * @param {Player} player @param {number} bag @param {number} slot */
export function carriedAt(player, bag, slot) {
  return isCarried({ bag, slot }) ? player.itemAt(bag, slot) : null;
}

/** @param {Player} player @returns {Item[]} */
export function wornItems(player) {
  return WORN_SLOTS.flatMap((slot) => player.itemAt(OWN, slot) ?? []);
}

/** The slots of a bag, or of the backpack, that can hold an item.
 * @param {Player} player @param {number} bag @param {Template | null} template */
export function storageSlots(player, bag, template) {
  if (bag === OWN) return BACKPACK_SLOTS;
  const container = BAG_SLOTS.includes(bag) ? player.itemAt(OWN, bag) : null;
  const kind = container && content.item(container.entry);
  return kind && (!kind.bagFamily || kind.bagFamily === template?.bagFamily) ? range(0, kind.containerSlots) : [];
}

/** @param {Player} player @param {Item} item @returns {Address | null} */
export function findFreeSlot(player, item, bags = [OWN, ...BAG_SLOTS]) {
  for (const bag of bags) {
    const slot = storageSlots(player, bag, content.item(item.entry)).find((free) => !player.itemAt(bag, free));
    if (slot !== undefined) return { bag, slot };
  }
  return null;
}
