/** @import { Item } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { Bonding, Field, ItemFlags } from "realmsmith/protocol";

/** @param {Item} item @param {number} flag One of ItemFlags. */
export function hasItemFlag(item, flag) {
  return (item.get(Field.itemFlags) & flag) !== 0;
}

/** @param {Item} item @param {number} flag One of ItemFlags. */
export function setItemFlag(item, flag) {
  item.set(Field.itemFlags, item.get(Field.itemFlags) | flag);
}

/** Binds an item to its owner if it is of a kind that binds in one of these ways.
 * @param {Item} item @param {...number} bondings */
export function bindIf(item, ...bondings) {
  if (bondings.includes(content.item(item.entry)?.bonding ?? Bonding.None)) setItemFlag(item, ItemFlags.Bound);
}
