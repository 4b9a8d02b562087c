// A gift is an item of its own that carries the fields of what is inside, so it can be traded and posted like any other.
/** @import { Item, Player } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { Field, InventoryResult, ItemFlags } from "realmsmith/protocol";
import { isCasting } from "../spells/cast.js";
import { hasItemFlag, setItemFlag } from "./binding.js";
import { refuseItem, reportLedgerFailure } from "./receiving.js";
import { refusalToChange, refusalToPartWith } from "./requirements.js";
import { canHold, carriedAt, isEquipped } from "./slots.js";

/** By paper, the gift that it makes. The databases do not say. @type {Record<number, number>} */
const GIFTS = { 5042: 5043, 5048: 5044, 17303: 17302, 17304: 17305, 17307: 17308, 21830: 21831 };
/** Holds the entry of what is inside. This client makes no other use of the field. */
const INSIDE = Field.itemSuffixFactor;
/** The fields that go into a gift and come out again, with their lengths. */
const KEPT = [
  [Field.itemDuration, 1],
  [Field.itemCharges, 5],
  [Field.itemFlags, 1],
  [Field.itemEnchantments, 21],
  [Field.itemRandomProperty, 1],
  [Field.itemText, 1],
  [Field.itemDurability, 1],
];

/** Puts an item of another kind in the place of one, with its fields, and returns that. Null if the ledger refuses.
 * @param {Item} item @param {number} entry @param {Item | null} paper */
function replace(item, entry, paper = null) {
  const { owner, bag, slot } = item;
  const maker = item.getGuid(Field.itemCreator);
  const words = KEPT.flatMap(([field, length]) =>
    Array.from({ length }, (_, index) => ({ field, index, value: item.get(field, index) })),
  );
  const take = paper ? [{ item }, { item: paper, count: 1 }] : [{ item }];
  const { failure, created } = owner.exchange({ reason: "gift", take, give: [{ item: entry, bag, slot }] });
  if (failure) {
    reportLedgerFailure(owner, failure, item);
    return null;
  }
  const [other] = created;
  for (const { field, index, value } of words) other.set(field, value, index);
  other.setGuid(Field.itemCreator, maker);
  return other;
}

/** @param {Item} item */
export function isGift(item) {
  return hasItemFlag(item, ItemFlags.Wrapped);
}

/** @param {Player} player @param {Item} item @param {Item} paper @returns {number | null} An InventoryResult. */
function refusalToWrap(player, item, paper) {
  const template = content.item(item.entry);
  const gift = content.item(GIFTS[paper.entry] ?? 0);
  if (!template || !gift) return InventoryResult.ItemNotFound;
  if (item === paper || isGift(item)) return InventoryResult.WrappedCantBeWrapped;
  if (isEquipped(item)) return InventoryResult.EquippedCantBeWrapped;
  if (template.containerSlots > 0) return InventoryResult.BagsCantBeWrapped;
  if (hasItemFlag(item, ItemFlags.Bound)) return InventoryResult.BoundCantBeWrapped;
  if (template.maxStack > 1) return InventoryResult.StackableCantBeWrapped;
  if (template.maxCount > 0) return InventoryResult.UniqueCantBeWrapped;
  if (!canHold(player, gift, item)) return InventoryResult.ItemDoesntGoIntoBag;
  if (isCasting(player)) return InventoryResult.CantDoRightNow;
  return refusalToChange(player, paper) ?? refusalToChange(player, item) ?? refusalToPartWith(item);
}

/** A gift stays shut while the pack of what is inside is missing.
 * @param {Player} player @param {Item} gift @returns {number | null} An InventoryResult. */
export function unwrap(player, gift) {
  const inside = content.item(gift.get(INSIDE));
  const refusal = inside ? refusalToChange(player, gift) : InventoryResult.ItemNotFound;
  const item = inside && refusal === null ? replace(gift, inside.id) : null;
  item?.set(Field.itemFlags, item.get(Field.itemFlags) & ~ItemFlags.Wrapped);
  return refusal;
}

onMessage("CMSG_WRAP_ITEM", ({ player, message: { paperBag, paperSlot, bag, slot } }) => {
  const paper = carriedAt(player, paperBag, paperSlot);
  const item = carriedAt(player, bag, slot);
  if (!paper || !item) return refuseItem(player, InventoryResult.ItemNotFound, paper);
  const refusal = refusalToWrap(player, item, paper);
  if (refusal !== null) return refuseItem(player, refusal, item, paper);
  const { entry } = item;
  const gift = replace(item, GIFTS[paper.entry], paper);
  if (!gift) return;
  gift.set(INSIDE, entry);
  gift.setGuid(Field.itemGiftCreator, player);
  setItemFlag(gift, ItemFlags.Wrapped);
});
