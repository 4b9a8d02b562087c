// The character's items, by where they lie.
/** @import { Entity } from "./entity.js" */
import { send } from "../net/connection.js";
import { Field, InventoryType, ItemTemplateFlags } from "../net/world_gen.js";
import { aim } from "./combat.js";
import { spells } from "./content.js";
import { complain } from "./notices.js";
import { items } from "./queries.js";
import { usageOf } from "./spellbook.js";
import { world } from "./world.js";

/** @typedef {{ bag: number, slot: number, item: Entity | undefined }} Place */

/** The bag that stands for the character's own slots. */
const OWN = 255;
const FIRST_BAG = 19;
const BACKPACK = 23;
const BACKPACK_SIZE = 16;

/** @param {number} first @param {number} count */
const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

/** @param {number} slot @returns {Place} */
const own = (slot) => ({ bag: OWN, slot, item: world.items.get(world.self.guidAt(Field.inventory, slot)) });

/** By EquipmentSlot. */
export const worn = () => range(0, FIRST_BAG).map(own);
export const bagSlots = () => range(FIRST_BAG, BACKPACK - FIRST_BAG).map(own);

/** The backpack's places, and then those of each bag. @returns {Place[]} */
export function carried() {
  const inBags = bagSlots().flatMap(({ slot: bag, item: holder }) =>
    range(0, holder?.get(Field.containerSize) ?? 0).map((slot) => ({
      bag,
      slot,
      item: world.items.get(holder?.guidAt(Field.containerSlots, slot) ?? null),
    })),
  );
  return [...range(BACKPACK, BACKPACK_SIZE).map(own), ...inBags];
}

/** @param {number} entry */
export const placesOf = (entry) => [...carried(), ...worn()].filter(({ item }) => item?.entry === entry);

/** @param {number} entry */
export const countOf = (entry) =>
  placesOf(entry).reduce((sum, { item }) => sum + (item?.get(Field.itemStackCount) ?? 0), 0);

/** Does the obvious thing with an item: reads its quest, opens it, puts it on or casts its spell. @param {Place} place */
export async function useItem({ bag, slot, item }) {
  const template = item && (await items.load(item.entry));
  if (!item || !template) return;
  const usage = usageOf(item.entry);
  const isWorn = bag === OWN && slot < BACKPACK;
  if (template.startsQuest) send("CMSG_QUESTGIVER_QUERY_QUEST", { giver: item.guid, quest: template.startsQuest });
  else if (template.flags & ItemTemplateFlags.Lootable) send("CMSG_OPEN_ITEM", { bag, slot });
  else if (template.inventoryType === InventoryType.Ammo) send("CMSG_SET_AMMO", { item: item.entry });
  else if (template.inventoryType && !isWorn) send("CMSG_AUTOEQUIP_ITEM", { bag, slot });
  else if (usage) {
    const spell = await spells.load(usage.spell);
    const targets = spell ? aim(spell) : {};
    if (targets) send("CMSG_USE_ITEM", { bag, slot, spellIndex: template.spells.indexOf(usage), targets });
  }
}

/** @param {Place} from @param {Place} to */
export function moveItem({ bag, slot }, to) {
  if (bag !== to.bag || slot !== to.slot) send("CMSG_SWAP_ITEM", { bag, slot, toBag: to.bag, toSlot: to.slot });
}

/** @param {Place} place */
export function takeOff(place) {
  const free = carried().find(({ bag, item }) => !item && bag !== place.slot);
  if (free) moveItem(place, free);
  else complain("Your bags are full.");
}
