// The suffixes, such as "of the Bear", that some items are made with.
/** @import { Item } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { EnchantSlot, setEnchantment } from "./enchantments.js";

/** Draws a property for a kind of item; 0 if it has none.
 * @param {number} entry */
export function rollProperty(entry) {
  const table = content.item(entry)?.randomProperty;
  const choices = table ? [...(content.propertyTable(table)?.entries ?? [])] : [];
  if (choices.length === 0) return 0;
  let left = Math.random() * choices.reduce((sum, { weight }) => sum + weight, 0);
  for (const { property, weight } of choices) {
    left -= weight;
    if (left < 0) return property;
  }
  return 0;
}

/** @param {Item} item @param {number} id */
export function setProperty(item, id) {
  const property = id ? content.randomProperty(id) : null;
  if (!property) return;
  item.set(Field.itemRandomProperty, id);
  property.enchantments.forEach((enchantment, offset) => {
    setEnchantment(item, EnchantSlot.Property + offset, enchantment);
  });
}
