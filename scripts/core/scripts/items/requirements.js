// Who may use an item, and where it may be put. Each function gives an InventoryResult, or null for yes.
/** @import { Item as Template } from "realmsmith/content" */
/** @import { Item, Player } from "realmsmith/host" */
/** @import { Address } from "./slots.js" */
import { content } from "realmsmith/host";
import { EquipmentSlot, InventoryResult, InventoryType, ItemClass } from "realmsmith/protocol";
import { abilities } from "../character/abilities.js";
import { skillValue } from "../character/skills.js";
import { inCombat } from "../combat/engagement.js";
import { maskAllows } from "../lib/numbers.js";
import { knowsSpell } from "../spells/book.js";
import { control } from "../units/control.js";
import { isAlive } from "../units/life.js";
import { isEquipped, OWN, slotsFor, storageSlots } from "./slots.js";

const CHANGEABLE_IN_COMBAT = [EquipmentSlot.MainHand, EquipmentSlot.OffHand, EquipmentSlot.Ranged];
/** By item class, the subclass that needs no proficiency: tools, and shirts, rings and the like. */
const MISCELLANEOUS = { [ItemClass.Weapon]: 14, [ItemClass.Armor]: 0 };

/** @param {Item | null} item */
export function isTwoHanded(item) {
  return item !== null && content.item(item.entry)?.inventoryType === InventoryType.TwoHandedWeapon;
}

/** @param {Player} player @param {Template} template */
function isProficient(player, { class: itemClass, subclass }) {
  if (!(itemClass in MISCELLANEOUS) || MISCELLANEOUS[itemClass] === subclass) return true;
  return ((abilities(player).proficiencies[itemClass] ?? 0) & (1 << subclass)) !== 0;
}

/** @param {Player} player @param {Template} template */
export function refusalToUse(player, template) {
  const { classes, races, requiredSkill, requiredSkillRank, requiredSpell, requiredLevel } = template;
  if (!isAlive(player)) return InventoryResult.YouAreDead;
  if (!maskAllows(classes, player.class) || !maskAllows(races, player.race))
    return InventoryResult.YouCanNeverUseThatItem;
  if (!isProficient(player, template)) return InventoryResult.NoRequiredProficiency;
  if (requiredSpell && !knowsSpell(player, requiredSpell)) return InventoryResult.NoRequiredProficiency;
  if (requiredSkill && skillValue(player, requiredSkill) < Math.max(1, requiredSkillRank))
    return InventoryResult.SkillTooLow;
  if (template.requiredHonorRank > 0) return InventoryResult.RankTooLow;
  return player.level < requiredLevel ? InventoryResult.LevelTooLow : null;
}

/** Whether what is at an address may be changed just now.
 * @param {Player} player @param {Address} address */
export function refusalToChange(player, address) {
  if (!isEquipped(address)) return null;
  if (!isAlive(player)) return InventoryResult.YouAreDead;
  if (control(player).stunned) return InventoryResult.YouAreStunned;
  return inCombat(player) && !CHANGEABLE_IN_COMBAT.includes(address.slot) ? InventoryResult.NotInCombat : null;
}

/** @param {Player} player @param {Template} template @param {number} slot */
export function refusalToWear(player, template, slot) {
  if (!slotsFor(template).includes(slot)) return InventoryResult.ItemDoesntGoToSlot;
  if (slot === EquipmentSlot.OffHand) {
    if (template.class === ItemClass.Weapon && !abilities(player).dualWield) return InventoryResult.CantDualWield;
    if (isTwoHanded(player.itemAt(OWN, EquipmentSlot.MainHand))) return InventoryResult.CantEquipWithTwoHanded;
  }
  return refusalToUse(player, template);
}

/** @param {Player} player @param {Item} item @param {Address} address */
export function refusalToPlace(player, item, address) {
  const template = content.item(item.entry);
  if (isEquipped(address)) {
    if (!template) return InventoryResult.ItemCantBeEquipped;
    return refusalToChange(player, address) ?? refusalToWear(player, template, address.slot);
  }
  if (storageSlots(player, address.bag, template).includes(address.slot)) return null;
  return address.bag === OWN ? InventoryResult.ItemDoesntGoToSlot : InventoryResult.ItemDoesntGoIntoBag;
}
