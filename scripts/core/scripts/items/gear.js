// What a character's worn items add up to, worked out when they change.
/** @import { Item as Template } from "realmsmith/content" */
/** @import { Guid, Hook, Item, Player } from "realmsmith/host" */
/** @import { Modifiers, Stat } from "../units/modifiers.js" */
import { content, defineState, events, hook } from "realmsmith/host";
import { EquipmentSlot, InventoryType, ItemClass, ItemStatType } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";
import { addFlat, noModifiers, RESISTANCE } from "../units/modifiers.js";
import { gatherModifiers, refreshStats } from "../units/stats.js";
import { wornItems } from "./slots.js";

/** @typedef {{ min: number, max: number, school: number, speed: number, normalSpeed: number, skillLine: number }} HeldWeapon */

/** In the order of Hand. */
const WEAPON_SLOTS = [EquipmentSlot.MainHand, EquipmentSlot.OffHand, EquipmentSlot.Ranged];
/** The skill of each weapon subclass: axes, bows, guns, maces, polearms, swords, staves, fists, daggers and so on. */
const WEAPON_SKILLS = [44, 172, 45, 46, 54, 160, 229, 43, 55, 0, 136, 0, 0, 162, 0, 173, 176, 253, 226, 228, 356];
const DAGGER = 15;
const NORMAL_SPEED = { dagger: 1700, oneHanded: 2400, twoHanded: 3300 };
/** @type {Record<number, Stat>} */
const STATS = {
  [ItemStatType.Mana]: "mana",
  [ItemStatType.Health]: "health",
  [ItemStatType.Agility]: "agility",
  [ItemStatType.Strength]: "strength",
  [ItemStatType.Intellect]: "intellect",
  [ItemStatType.Spirit]: "spirit",
  [ItemStatType.Stamina]: "stamina",
};

function noGear() {
  return {
    modifiers: noModifiers(),
    weapons: /** @type {(HeldWeapon | null)[]} */ ([null, null, null]),
    shield: /** @type {{ block: number } | null} */ (null),
    /** By item class, a mask of the subclasses that are worn. */
    subclasses: /** @type {Record<number, number>} */ ({}),
    worn: /** @type {Guid[]} */ ([]),
  };
}

export const gear = defineState("gear", { initial: noGear() });

/** What is worn has been counted afresh. `added` is what was just put on: nothing on entering a world.
 * @type {Hook<{ player: Player, worn: Item[], added: Item[] }>} */
export const gearChanged = hook("gear.changed");

/** @param {Template} template @returns {HeldWeapon | null} */
function asWeapon({ class: itemClass, subclass, inventoryType, damages, attackTime }) {
  if (itemClass !== ItemClass.Weapon || damages.length === 0 || attackTime === 0) return null;
  const oneHanded = subclass === DAGGER ? NORMAL_SPEED.dagger : NORMAL_SPEED.oneHanded;
  return {
    min: damages.reduce((sum, { min }) => sum + min, 0),
    max: damages.reduce((sum, { max }) => sum + max, 0),
    school: damages[0].school,
    speed: attackTime,
    normalSpeed: inventoryType === InventoryType.TwoHandedWeapon ? NORMAL_SPEED.twoHanded : oneHanded,
    skillLine: WEAPON_SKILLS[subclass] ?? 0,
  };
}

/** @param {Modifiers} modifiers @param {Template} template */
function addBonuses(modifiers, { stats, armor, resistances: { holy, fire, nature, frost, shadow, arcane } }) {
  for (const { type, value } of stats) if (type in STATS) addFlat(modifiers, STATS[type], value);
  [armor, holy, fire, nature, frost, shadow, arcane].forEach((amount, school) => {
    if (amount) addFlat(modifiers, RESISTANCE[school], amount);
  });
}

/** @param {Item[]} worn */
function addUp(worn) {
  const total = noGear();
  for (const { entry, slot, guid } of worn) {
    const template = content.item(entry);
    if (!template) continue;
    total.worn.push(guid);
    total.subclasses[template.class] = (total.subclasses[template.class] ?? 0) | (1 << template.subclass);
    addBonuses(total.modifiers, template);
    if (WEAPON_SLOTS.includes(slot)) total.weapons[WEAPON_SLOTS.indexOf(slot)] = asWeapon(template);
    if (template.inventoryType === InventoryType.Shield) total.shield = { block: template.block };
  }
  return total;
}

/** @param {Player} player @param {boolean} entering */
function countGear(player, entering) {
  const worn = wornItems(player);
  const added = entering ? [] : worn.filter(({ guid }) => !gear(player).worn.includes(guid));
  Object.assign(gear(player), addUp(worn));
  refreshStats(player);
  gearChanged.run({ player, worn, added });
}

restoring.add(({ player }) => countGear(player, true));

events.inventoryChanged.add(({ player, equipment }) => {
  if (equipment) countGear(player, false);
});

events.reloaded.add(({ world, changes }) => {
  if (!changes.some(({ kind }) => kind === "item" || kind === "start")) return;
  for (const player of world.players()) countGear(player, false);
});

gatherModifiers.add("player", ({ unit, modifiers }) => {
  const { flat } = gear(unit).modifiers;
  for (const stat of /** @type {Stat[]} */ (Object.keys(flat))) addFlat(modifiers, stat, flat[stat] ?? 0);
});
