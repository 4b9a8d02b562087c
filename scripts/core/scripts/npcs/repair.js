/** @import { Creature, Item, Player } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { Field, ItemClass, NpcFlags } from "realmsmith/protocol";
import { reportLedgerFailure } from "../items/receiving.js";
import { isCarried, isEquipped } from "../items/slots.js";
import { discounted } from "../reputation/discount.js";
import { findNpc } from "./interaction.js";

/** Before any discount; 0 for an item that is whole.
 * @param {Item} item */
export function repairCost(item) {
  const lost = item.get(Field.itemMaxDurability) - item.get(Field.itemDurability);
  const template = content.item(item.entry);
  if (lost <= 0 || !template) return 0;
  const costs = content.repairCost(template.level);
  const perPoint = (template.class === ItemClass.Weapon ? costs?.weapons : costs?.armor)?.[template.subclass] ?? 0;
  return Math.max(1, Math.floor(lost * perPoint * (content.prices(1)?.repairByQuality[template.quality] ?? 1)));
}

/** @param {Player} player @param {Creature} npc @param {Item} item */
function repair(player, npc, item) {
  const cost = repairCost(item);
  if (cost === 0) return null;
  const { failure } = player.exchange({ reason: "repair", money: -discounted(player, npc, cost) });
  return failure ?? item.set(Field.itemDurability, item.get(Field.itemMaxDurability));
}

// With too little money for everything, what is worn comes first.
onMessage("CMSG_REPAIR_ITEM", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Repair);
  if (!npc) return;
  const items = player.items().filter((item) => isCarried(item) && (!message.item || item.guid === message.item));
  items.sort((a, b) => Number(isEquipped(b)) - Number(isEquipped(a)));
  const failure = items.map((item) => repair(player, npc, item)).find(Boolean);
  if (failure) reportLedgerFailure(player, failure);
});
