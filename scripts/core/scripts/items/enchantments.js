// The enchantments that an item holds. gear.js gives those of worn items their effects.
/** @import { Item } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";
import { SECOND } from "../lib/time.js";
import { itemClock, setClock } from "./clocks.js";

/** A random property fills the slots from Property on. */
export const EnchantSlot = Object.freeze({ Permanent: 0, Temporary: 1, Property: 3, Count: 7 });

/** The words of one slot in Field.itemEnchantments. */
const Part = Object.freeze({ Id: 0, Duration: 1, Charges: 2, Count: 3 });

const temporary = itemClock({
  field: Field.itemEnchantments,
  index: EnchantSlot.Temporary * Part.Count + Part.Duration,
  unit: 1,
  show(item, left) {
    const player = item.owner;
    player.send("SMSG_ITEM_ENCHANT_TIME_UPDATE", {
      item,
      slot: EnchantSlot.Temporary,
      seconds: Math.ceil(left / SECOND),
      player,
    });
  },
  expire: (item) => fade(item, EnchantSlot.Temporary),
});

/** The enchantment in a slot, or 0.
 * @param {Item} item @param {number} slot */
export function enchantmentIn(item, slot) {
  return item.get(Field.itemEnchantments, slot * Part.Count + Part.Id);
}

/** @param {Item} item */
export function enchantmentsOf(item) {
  const found = [];
  for (let slot = 0; slot < EnchantSlot.Count; slot++) {
    const id = enchantmentIn(item, slot);
    if (id) found.push({ slot, id });
  }
  return found;
}

/** Replaces what is in a slot; 0 empties it. Only the temporary slot has a duration, in milliseconds.
 * @param {Item} item @param {number} slot @param {number} id @param {{ duration?: number, charges?: number }} limits */
export function setEnchantment(item, slot, id, { duration = 0, charges = 0 } = {}) {
  item.set(Field.itemEnchantments, id, slot * Part.Count + Part.Id);
  item.set(Field.itemEnchantments, charges, slot * Part.Count + Part.Charges);
  if (slot === EnchantSlot.Temporary) setClock(item, temporary, duration);
}

/** @param {Item} item @param {number} slot */
function fade(item, slot) {
  const { owner, entry } = item;
  owner.send("SMSG_ENCHANTMENTLOG", { owner, item: entry, enchantment: enchantmentIn(item, slot) });
  setEnchantment(item, slot, 0);
}

/** An enchantment that has charges fades with the last.
 * @param {Item} item @param {number} slot */
export function spendEnchantCharge(item, slot) {
  const index = slot * Part.Count + Part.Charges;
  const charges = item.get(Field.itemEnchantments, index);
  if (charges === 1) fade(item, slot);
  else if (charges > 1) item.set(Field.itemEnchantments, charges - 1, index);
}

/** Notes the enchantments that were put on an item, and returns the function that puts them on another.
 * @param {Item} item @returns {(other: Item) => void} */
export function copyEnchantments(item) {
  const words = Array.from({ length: EnchantSlot.Property * Part.Count }, (_, index) =>
    item.get(Field.itemEnchantments, index),
  );
  return (other) => {
    for (const [index, word] of words.entries()) other.set(Field.itemEnchantments, word, index);
  };
}
