// Who may use an item, and where it may be put. Each function gives an InventoryResult, or null for yes.
/** @import { Item as Template } from "realmsmith/content" */
/** @import { Hook, Item, Player } from "realmsmith/host" */
/** @import { Address } from "./slots.js" */
import { content, hook } from "realmsmith/host";
import { EquipmentSlot, Field, InventoryResult, InventoryType, ItemClass } from "realmsmith/protocol";
import { abilities } from "../character/abilities.js";
import { skillValue } from "../character/skills.js";
import { inCombat } from "../combat/engagement.js";
import { maskAllows } from "../lib/numbers.js";
import { rankWith } from "../reputation/standing.js";
import { knowsSpell } from "../spells/book.js";
import { control } from "../units/control.js";
import { Controls } from "../units/fields.js";
import { isAlive } from "../units/life.js";
import { bankBagSlots, canHold, isBankBagSlot, isEquipped, OWN, slotsFor } from "./slots.js";

const CHANGEABLE_IN_COMBAT = [EquipmentSlot.MainHand, EquipmentSlot.OffHand, EquipmentSlot.Ranged];
/** By item class, the subclass that needs no proficiency: tools, and shirts, rings and the like. */
const MISCELLANEOUS = { [ItemClass.Weapon]: 14, [ItemClass.Armor]: 0 };

/** Asks whether something is using an item, so that it must stay as it is. Cancelling says that it must.
 * @type {Hook<{ item: Item }>} */
export const itemDisturbing = hook("item.disturbing");

/** Asks whether an item may be sold, traded or posted. Cancelling says that it may not. @type {Hook<{ item: Item }>} */
export const itemParting = hook("item.parting");

/** @param {Item} item */
export function refusalToPartWith(item) {
  return itemParting.run({ item }) ? null : InventoryResult.ItemLocked;
}

/** @param {Item | null} item */
export function isTwoHanded(item) {
  return item !== null && content.item(item.entry)?.inventoryType === InventoryType.TwoHandedWeapon;
}

/** A bit for each subclass that a player has the proficiency for, or needs none.
 * @param {Player} player @param {number} itemClass */
export function usableSubclasses(player, itemClass) {
  if (!(itemClass in MISCELLANEOUS)) return ~0;
  return (abilities(player).proficiencies[itemClass] ?? 0) | (1 << MISCELLANEOUS[itemClass]);
}

/** @param {Player} player @param {Template} template */
function isProficient(player, { class: itemClass, subclass }) {
  return (usableSubclasses(player, itemClass) & (1 << subclass)) !== 0;
}

/** @param {Player} player @param {Template} template */
export function unmetRequirement(player, template) {
  const { classes, races, requiredSkill, requiredSkillRank, requiredSpell, requiredLevel } = template;
  if (!maskAllows(classes, player.class) || !maskAllows(races, player.race))
    return InventoryResult.YouCanNeverUseThatItem;
  if (!isProficient(player, template)) return InventoryResult.NoRequiredProficiency;
  if (requiredSpell && !knowsSpell(player, requiredSpell)) return InventoryResult.NoRequiredProficiency;
  if (requiredSkill && skillValue(player, requiredSkill) < Math.max(1, requiredSkillRank))
    return InventoryResult.SkillTooLow;
  if (template.requiredHonorRank > player.get(Field.controls, Controls.HighestRank)) return InventoryResult.RankTooLow;
  if (template.requiredFaction && rankWith(player, template.requiredFaction) < template.requiredFactionRank)
    return InventoryResult.ReputationTooLow;
  return player.level < requiredLevel ? InventoryResult.LevelTooLow : null;
}

/** @param {Player} player @param {Template} template */
export function refusalToUse(player, template) {
  return isAlive(player) ? unmetRequirement(player, template) : InventoryResult.YouAreDead;
}

/** Whether what is at an address may be changed just now.
 * @param {Player} player @param {Address} address */
export function refusalToChange(player, address) {
  const item = player.itemAt(address.bag, address.slot);
  if (item && !itemDisturbing.run({ item })) return InventoryResult.ItemLocked;
  if (!isEquipped(address)) return null;
  if (!isAlive(player)) return InventoryResult.YouAreDead;
  const { stunned, disarmed } = control(player);
  if (stunned) return InventoryResult.YouAreStunned;
  if (disarmed && address.slot === EquipmentSlot.MainHand) return InventoryResult.NotWhileDisarmed;
  return inCombat(player) && !CHANGEABLE_IN_COMBAT.includes(address.slot) ? InventoryResult.NotInCombat : null;
}

/** @param {Player} player @param {Item} item @param {Template} template @param {number} slot */
function isSecondQuiver(player, item, template, slot) {
  if (template.class !== ItemClass.Quiver) return false;
  return slotsFor(template).some((other) => {
    const bag = other === slot ? null : player.itemAt(OWN, other);
    return bag !== null && bag !== item && content.item(bag.entry)?.class === ItemClass.Quiver;
  });
}

/** @param {Player} player @param {Item} item @param {number} slot */
export function refusalToWear(player, item, slot) {
  const template = content.item(item.entry);
  if (!template) return InventoryResult.ItemCantBeEquipped;
  if (!slotsFor(template).includes(slot)) return InventoryResult.ItemDoesntGoToSlot;
  if (isSecondQuiver(player, item, template, slot)) return InventoryResult.OnlyOneQuiver;
  if (slot === EquipmentSlot.OffHand) {
    if (template.class === ItemClass.Weapon && !abilities(player).dualWield) return InventoryResult.CantDualWield;
    if (isTwoHanded(player.itemAt(OWN, EquipmentSlot.MainHand))) return InventoryResult.CantEquipWithTwoHanded;
  }
  return refusalToUse(player, template);
}

/** @param {Player} player @param {Template | null} template @param {number} slot */
function refusalAsBankBag(player, template, slot) {
  if (!template?.containerSlots) return InventoryResult.NotABag;
  return bankBagSlots(player).includes(slot) ? refusalToUse(player, template) : InventoryResult.MustPurchaseThatBagSlot;
}

/** @param {Player} player @param {Item} item @param {Address} address */
export function refusalToPlace(player, item, address) {
  const refusal = refusalToChange(player, address);
  if (refusal !== null) return refusal;
  if (isEquipped(address)) return refusalToWear(player, item, address.slot);
  const template = content.item(item.entry);
  if (isBankBagSlot(address)) return refusalAsBankBag(player, template, address.slot);
  if (canHold(player, template, address)) return null;
  return address.bag === OWN ? InventoryResult.ItemDoesntGoToSlot : InventoryResult.ItemDoesntGoIntoBag;
}
