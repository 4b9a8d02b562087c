// Items that open as loot. What is left in one is saved with its owner, so it cannot be rolled twice, nor handed on
// half empty.
/** @import { Item, Player } from "realmsmith/host" */
/** @import { Loot } from "./looting.js" */
import { content, defineState, events, onMessage } from "realmsmith/host";
import { InventoryResult, ItemFlags, ItemTemplateFlags, LootType } from "realmsmith/protocol";
import { hasItemFlag } from "../items/binding.js";
import { isGift, unwrap } from "../items/gifts.js";
import { refuseItem } from "../items/receiving.js";
import { itemDisturbing, itemParting } from "../items/requirements.js";
import { carriedAt } from "../items/slots.js";
import { interruptCast } from "../spells/cast.js";
import { isAlive } from "../units/life.js";
import { hasLootFor, newLoot } from "./looting.js";
import { lootedBy, lootKind } from "./window.js";

const contents = defineState("itemLoot", {
  saved: true,
  initial: { byItem: /** @type {Record<string, Loot>} */ ({}) },
});

/** Stacks split and merge, so all of a kind that stacks share one opened box.
 * @param {Item} item */
function keyOf(item) {
  return (content.item(item.entry)?.maxStack ?? 1) > 1 ? String(item.entry) : item.guid;
}

/** @param {Item} item @returns {Loot | null} */
function contentsOf(item) {
  return contents(item.owner).byItem[keyOf(item)] ?? null;
}

const openBox = lootKind("box", {
  type: LootType.Corpse,
  find: contentsOf,
  closed(item, player, loot) {
    if (hasLootFor(player, loot, null)) return;
    const key = keyOf(item);
    if (!player.exchange({ reason: "loot", take: [{ item, count: 1 }] }).failure) delete contents(player).byItem[key];
  },
});

/** @param {Item} item */
function isLocked(item) {
  const lock = content.lock(content.item(item.entry)?.lock ?? 0);
  return Boolean(lock?.keys.length) && !hasItemFlag(item, ItemFlags.Unlocked);
}

/** @param {Player} player @param {Item} item @returns {number | null} An InventoryResult. */
export function openContainer(player, item) {
  const template = content.item(item.entry);
  if (!template || !(template.flags & ItemTemplateFlags.Lootable || template.loot || template.money.max))
    return InventoryResult.ItemNotFound;
  if (!isAlive(player)) return InventoryResult.YouAreDead;
  if (isLocked(item) || (lootedBy(player) !== item && !itemDisturbing.run({ item }))) return InventoryResult.ItemLocked;
  openBox(player, item, () => {
    contents(player).byItem[keyOf(item)] ??= newLoot(template, [player]);
  });
  return null;
}

onMessage("CMSG_OPEN_ITEM", ({ player, message: { bag, slot } }) => {
  const item = carriedAt(player, bag, slot);
  const refusal = item ? (isGift(item) ? unwrap : openContainer)(player, item) : InventoryResult.ItemNotFound;
  if (refusal === null) interruptCast(player);
  else refuseItem(player, refusal, item);
});

itemDisturbing.add(({ item, cancel }) => {
  if (lootedBy(item.owner) === item) cancel();
});

itemParting.add(({ item, cancel }) => {
  if (contentsOf(item) || lootedBy(item.owner) === item) cancel();
});

// Forgets the contents of boxes that were destroyed.
events.playerEntered.add(({ player }) => {
  const { byItem } = contents(player);
  for (const key of Object.keys(byItem)) if (!player.items().some((item) => keyOf(item) === key)) delete byItem[key];
});
