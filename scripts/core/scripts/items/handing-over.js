// What may pass from one player to another, by trade, mail or auction.
/** @import { Item } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { Bonding, Field, InventoryResult, ItemFlags, ItemTemplateFlags } from "realmsmith/protocol";
import { hasItemFlag } from "./binding.js";
import { EnchantSlot, enchantmentIn } from "./enchantments.js";
import { refusalToChange, refusalToPartWith } from "./requirements.js";
import { isCarried, isEquipped } from "./slots.js";

/** @typedef {ReturnType<typeof describeItem>} Description */

/** @param {Item} item @returns {number | null} An InventoryResult. */
export function refusalToHandOver(item) {
  const template = content.item(item.entry);
  if (!template || !isCarried(item)) return InventoryResult.ItemNotFound;
  const bindsOnArrival = template.bonding === Bonding.OnPickUp || template.bonding === Bonding.Quest;
  if (bindsOnArrival || hasItemFlag(item, ItemFlags.Bound)) return InventoryResult.CantDropSoulbound;
  if (isEquipped(item)) return InventoryResult.CantDoRightNow;
  return refusalToChange(item.owner, item) ?? refusalToPartWith(item);
}

/** No clock runs in an escrow, so what perishes stays out of letters and auctions.
 * @param {Item} item @returns {number | null} An InventoryResult. */
export function refusalToShip(item) {
  const perishes =
    item.get(Field.itemDuration) > 0 || (content.item(item.entry)?.flags ?? 0) & ItemTemplateFlags.Conjured;
  return refusalToHandOver(item) ?? (perishes ? InventoryResult.CantDoRightNow : null);
}

/** What a client is shown of a stack that is not its own. A gift gives nothing away.
 * @param {Item} item */
export function describeItem(item) {
  const open = !hasItemFlag(item, ItemFlags.Wrapped);
  return {
    item: item.entry,
    count: item.count,
    enchantment: open ? enchantmentIn(item, EnchantSlot.Permanent) : 0,
    randomProperty: open ? item.get(Field.itemRandomProperty) : 0,
    charges: open ? item.get(Field.itemCharges) | 0 : 0,
    durability: open ? item.get(Field.itemDurability) : 0,
    maxDurability: item.get(Field.itemMaxDurability),
  };
}
