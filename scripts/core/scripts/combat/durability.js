// Wear on a character's equipment. A broken item gives nothing until it is repaired.
/** @import { Item, Player } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";
import { isCarried, OWN, Slot, wornItems } from "../items/slots.js";
import { chance, roll } from "../lib/random.js";

/** That a blow costs a point of one worn item, for each of the two sides. */
const WEAR_CHANCE = 0.5;

/** @param {Item} item */
export function isBroken(item) {
  return item.get(Field.itemDurability) === 0 && item.get(Field.itemMaxDurability) > 0;
}

/** @param {Item} item @param {number} points Negative to mend it. */
export function wear(item, points) {
  const most = item.get(Field.itemMaxDurability);
  if (most === 0) return;
  item.set(Field.itemDurability, Math.max(0, Math.min(most, item.get(Field.itemDurability) - points)));
}

/** Takes a percentage of its full durability, and at least a point.
 * @param {Item} item @param {number} percent */
export function wearByPercent(item, percent) {
  wear(item, Math.max(1, Math.floor((item.get(Field.itemMaxDurability) * percent) / 100)));
}

/** What a character wears, and with `carried` what is in its bags too.
 * @param {Player} player @param {boolean} carried */
export function itemsToWear(player, carried) {
  return carried ? player.items().filter(isCarried) : wornItems(player);
}

/** @param {Player} player @param {number} percent @param {{ carried?: boolean }} options */
export function wearAll(player, percent, { carried = false } = {}) {
  for (const item of itemsToWear(player, carried)) wearByPercent(item, percent);
}

/** For each side of a hit that does damage.
 * @param {Player} player */
export function wearByBlow(player) {
  if (!chance(WEAR_CHANCE)) return;
  const item = player.itemAt(OWN, roll(0, Slot.Bags - 1));
  if (item) wear(item, 1);
}
