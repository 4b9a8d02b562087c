// Where things can be in a character's inventory.
/** @import { Item as Template } from "realmsmith/content" */
/** @import { Item, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { EquipmentSlot, Field, InventoryType } from "realmsmith/protocol";

/** The bag that stands for the character's own slots. */
export const OWN = 255;
/** Where each run of the character's own slots begins; worn items come first. */
export const Slot = Object.freeze({ Bags: 19, Backpack: 23, Bank: 39, BankBags: 63, BuyBack: 69, Keys: 81 });
/** The byte of Field.details that says how many of the bank's bag slots are bought. */
export const BANK_BAGS_BOUGHT = 2;

/** The bag family of what goes on the keyring. */
const KEYS = 9;
/** The keyring has a row from the start, and gains one at each of these levels. */
const KEYRING = { row: 4, levels: [40, 50] };

/** @typedef {{ bag: number, slot: number }} Address */

/** @param {number} first @param {number} end */
function range(first, end) {
  return Array.from({ length: end - first }, (_, offset) => first + offset);
}

const WORN_SLOTS = range(0, Slot.Bags);
export const BAG_SLOTS = range(Slot.Bags, Slot.Backpack);
const BACKPACK_SLOTS = range(Slot.Backpack, Slot.Bank);
const BANK_SLOTS = range(Slot.Bank, Slot.BankBags);
export const BUY_BACK_SLOTS = range(Slot.BuyBack, Slot.Keys);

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

/** The character's own slot that an address is, or is inside.
 * @param {Address} address */
function ownSlot({ bag, slot }) {
  return bag === OWN ? slot : bag;
}

/** On the character, as against in the bank or sold.
 * @param {Address} address */
export function isCarried(address) {
  return ownSlot(address) < Slot.Bank || ownSlot(address) >= Slot.Keys;
}

/** @param {Address} address */
export function isBanked(address) {
  return ownSlot(address) >= Slot.Bank && ownSlot(address) < Slot.BuyBack;
}

/** @param {Address} address */
export function isBankBagSlot(address) {
  return address.bag === OWN && address.slot >= Slot.BankBags && address.slot < Slot.BuyBack;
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

/** The bank's bag slots that a character has bought.
 * @param {Player} player */
export function bankBagSlots(player) {
  return range(Slot.BankBags, Slot.BankBags + player.get(Field.details, BANK_BAGS_BOUGHT));
}

/** @param {number} bag @param {number[]} slots @returns {Address[]} */
function addresses(bag, slots) {
  return slots.map((slot) => ({ bag, slot }));
}

/** The places on the keyring that can hold an item.
 * @param {Player} player @param {Template | null} template */
export function keyringPlaces(player, template) {
  if (template?.bagFamily !== KEYS) return [];
  const rows = 1 + KEYRING.levels.filter((level) => player.level >= level).length;
  return addresses(OWN, range(Slot.Keys, Slot.Keys + rows * KEYRING.row));
}

/** The kind of bag that is in a bag slot, if any is.
 * @param {Player} player @param {number} slot */
function bagIn(player, slot) {
  const bag = BAG_SLOTS.includes(slot) || isBankBagSlot({ bag: OWN, slot }) ? player.itemAt(OWN, slot) : null;
  return bag && content.item(bag.entry);
}

/** The places in one bag, or in the backpack, that can hold an item.
 * @param {Player} player @param {number} bag @param {Template | null} template */
export function bagPlaces(player, bag, template) {
  if (bag === OWN) return addresses(OWN, BACKPACK_SLOTS);
  const kind = bagIn(player, bag);
  const fits = kind && (!kind.bagFamily || kind.bagFamily === template?.bagFamily);
  return fits ? addresses(bag, range(0, kind.containerSlots)) : [];
}

/** Bags that are made for the item come first, then the character's own slots, then the other bags.
 * @param {Player} player @param {Template | null} template @param {number[]} own @param {number[]} bags */
function placesAmong(player, template, own, bags) {
  const inBags = (/** @type {boolean} */ special) =>
    bags
      .filter((bag) => Boolean(bagIn(player, bag)?.bagFamily) === special)
      .flatMap((bag) => bagPlaces(player, bag, template));
  return [...inBags(true), ...addresses(OWN, own), ...inBags(false)];
}

/** The places on a character where an item can be stowed, the best first.
 * @param {Player} player @param {Template | null} template */
export function carriedPlaces(player, template) {
  return [...keyringPlaces(player, template), ...placesAmong(player, template, BACKPACK_SLOTS, BAG_SLOTS)];
}

/** @param {Player} player @param {Template | null} template */
export function bankPlaces(player, template) {
  return placesAmong(player, template, BANK_SLOTS, bankBagSlots(player));
}

/** Whether an item can be stowed at an address, whatever is there now.
 * @param {Player} player @param {Template | null} template @param {Address} address */
export function canHold(player, template, { bag, slot }) {
  if (bag === OWN && BANK_SLOTS.includes(slot)) return true;
  const places = bag === OWN && slot >= Slot.Keys ? keyringPlaces(player, template) : bagPlaces(player, bag, template);
  return places.some((place) => place.slot === slot);
}

/** The moves that put all of an item away, topping up stacks before taking a free place. Null if it does not fit.
 * @param {Item} item @param {Address[]} places @returns {(Address & { item: Item })[] | null} */
export function planStowing(item, places) {
  const { owner, entry } = item;
  const maxStack = content.item(entry)?.maxStack ?? 1;
  const moves = [];
  let left = item.count;
  let free = null;
  for (const place of places) {
    const there = owner.itemAt(place.bag, place.slot);
    const insideItself = item.bag === OWN && place.bag === item.slot;
    if (!there && !insideItself) free ??= place;
    if (!there || there === item || there.entry !== entry || there.count >= maxStack) continue;
    moves.push({ item, ...place });
    left -= maxStack - there.count;
    if (left <= 0) return moves;
  }
  return free && [...moves, { item, ...free }];
}
