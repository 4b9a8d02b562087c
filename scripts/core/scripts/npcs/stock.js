// Wares that run out. The world keeps the count, since a vendor whom nobody is near is removed.
/** @import { VendorItem } from "realmsmith/content" */
/** @import { Creature } from "realmsmith/host" */
import { defineState, now } from "realmsmith/host";

export const UNLIMITED = -1;

/** By vendor and item, when each one that was sold is back. */
const sales = defineState("sales", { saved: true, initial: { backAt: /** @type {Record<string, number[]>} */ ({}) } });

/** @param {Creature} vendor @param {VendorItem} ware */
function shelfOf(vendor, { item }) {
  return `${vendor.spawnId || vendor.guid} ${item}`;
}

/** @param {Creature} vendor @param {VendorItem} ware */
function awaitedBy(vendor, ware) {
  return (sales(vendor.world).backAt[shelfOf(vendor, ware)] ?? []).filter((time) => time > now());
}

/** @param {Creature} vendor @param {VendorItem} ware */
export function stockOf(vendor, ware) {
  return ware.stock ? Math.max(0, ware.stock - awaitedBy(vendor, ware).length) : UNLIMITED;
}

/** @param {Creature} vendor @param {VendorItem} ware @param {number} count */
export function noteSale(vendor, ware, count) {
  if (!ware.stock) return;
  const { backAt } = sales(vendor.world);
  for (const [shelf, times] of Object.entries(backAt)) if (Math.max(...times) <= now()) delete backAt[shelf];
  const awaited = awaitedBy(vendor, ware);
  for (let sold = 0; sold < count; sold++) awaited.push((awaited.at(-1) ?? now()) + ware.restock);
  backAt[shelfOf(vendor, ware)] = awaited;
}
