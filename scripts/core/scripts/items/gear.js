// What a character's worn items add up to, worked out when they change. A broken item counts for nothing.
/** @import { Spell, Item as Template } from "realmsmith/content" */
/** @import { Guid, Hook, Item, Player } from "realmsmith/host" */
/** @import { Stat } from "../units/modifiers.js" */

import { content, defineState, events, hook } from "realmsmith/host";
import { EquipmentSlot, InventoryType, ItemClass, ItemSpellTrigger, ItemStatType } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";
import { isBroken } from "../combat/durability.js";
import { SECOND } from "../lib/time.js";
import { WEAPON_DAMAGE } from "../units/combat-stats.js";
import { addFlat, BASE_RESISTANCE, noModifiers, RESISTANCE } from "../units/modifiers.js";
import { gatherModifiers, Hand, refreshStats } from "../units/stats.js";
import { enchantmentsOf } from "./enchantments.js";
import { BAG_SLOTS, OWN, wornItems } from "./slots.js";

/** `slot` is that of the enchantment that it comes from, or -1. A chance of 0 leaves it to `perMinute`.
 * @typedef {{ spell: number, chance: number, perMinute: number, slot: number }} WeaponProc */
/**
 * @typedef {object} HeldWeapon
 * @property {number} min
 * @property {number} max
 * @property {number} school
 * @property {number} speed
 * @property {number} normalSpeed
 * @property {number} skillLine
 * @property {number} subclass
 * @property {WeaponProc[]} procs
 */
/** @typedef {ReturnType<typeof noGear>} Gear */

/** In the order of Hand. */
export const WEAPON_SLOTS = [EquipmentSlot.MainHand, EquipmentSlot.OffHand, EquipmentSlot.Ranged];
/** The skill of each weapon subclass: axes, bows, guns, maces, polearms, swords, staves, fists, daggers and so on. */
const WEAPON_SKILLS = [44, 172, 45, 46, 54, 160, 229, 43, 55, 0, 136, 0, 0, 162, 0, 173, 176, 253, 226, 228, 356];
const DAGGER = 15;
const NORMAL_SPEED = { dagger: 1700, oneHanded: 2400, twoHanded: 3300, ranged: 2800 };

const EnchantmentType = Object.freeze({ OnHit: 1, Damage: 2, Worn: 3, Resistance: 4, Stat: 5, DamagePerSecond: 6 });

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
    /** What items and enchantments keep up, once for each. */
    spells: /** @type {number[]} */ ([]),
    /** By set, how many of its pieces are worn. */
    sets: /** @type {Record<number, number>} */ ({}),
    worn: /** @type {Guid[]} */ ([]),
    quiver: 0,
  };
}

export const gear = defineState("gear", { initial: noGear() });

/** What is worn has been counted afresh. `added` is what was just put on: nothing on entering a world.
 * @type {Hook<{ player: Player, worn: Item[], added: Item[] }>} */
export const gearChanged = hook("gear.changed");

/** Whether what a hand holds is of the kind that a spell asks for. Armour, such as a shield, need only be worn.
 * @param {Spell} spell @param {Pick<Gear, "weapons" | "subclasses">} worn @param {number} hand */
export function fitsWeapon({ equippedItemClass, equippedItemSubclasses }, { weapons, subclasses }, hand) {
  const allowed = equippedItemSubclasses || ~0;
  if (equippedItemClass !== ItemClass.Weapon) return ((subclasses[equippedItemClass] ?? 0) & allowed) !== 0;
  const weapon = weapons[hand];
  return weapon !== null && (allowed & (1 << weapon.subclass)) !== 0;
}

/** @param {Template} template @param {number} hand */
function normalSpeedOf({ subclass, inventoryType }, hand) {
  if (hand === Hand.Ranged) return NORMAL_SPEED.ranged;
  if (inventoryType === InventoryType.TwoHandedWeapon) return NORMAL_SPEED.twoHanded;
  return subclass === DAGGER ? NORMAL_SPEED.dagger : NORMAL_SPEED.oneHanded;
}

/** @param {Template} template @param {number} hand @returns {HeldWeapon | null} */
function asWeapon(template, hand) {
  const { subclass, damages, attackTime, spells } = template;
  if (template.class !== ItemClass.Weapon || damages.length === 0 || attackTime === 0) return null;
  return {
    min: damages.reduce((sum, { min }) => sum + min, 0),
    max: damages.reduce((sum, { max }) => sum + max, 0),
    school: damages[0].school,
    speed: attackTime,
    normalSpeed: normalSpeedOf(template, hand),
    skillLine: WEAPON_SKILLS[subclass] ?? 0,
    subclass,
    procs: spells
      .filter(({ trigger }) => trigger === ItemSpellTrigger.ChanceOnHit)
      .map(({ spell, procsPerMinute }) => ({ spell, chance: 0, perMinute: procsPerMinute, slot: -1 })),
  };
}

/** @param {Gear} total @param {Template} template */
function addBonuses({ modifiers, spells }, template) {
  const { holy, fire, nature, frost, shadow, arcane } = template.resistances;
  for (const { type, value } of template.stats) if (type in STATS) addFlat(modifiers, STATS[type], value);
  [template.armor, holy, fire, nature, frost, shadow, arcane].forEach((amount, school) => {
    if (amount) addFlat(modifiers, BASE_RESISTANCE[school], amount);
  });
  for (const { trigger, spell } of template.spells) if (trigger === ItemSpellTrigger.OnEquip) spells.push(spell);
}

/** @param {Gear} total @param {Item} item @param {number} hand -1 if it is not held. */
function addEnchantments({ modifiers, spells, weapons }, item, hand) {
  const weapon = weapons[hand];
  for (const { slot, id } of enchantmentsOf(item)) {
    for (const { type, amount, argument } of content.enchantment(id)?.effects ?? []) {
      if (type === EnchantmentType.Worn) spells.push(argument);
      if (type === EnchantmentType.Resistance) addFlat(modifiers, RESISTANCE[argument], amount);
      if (type === EnchantmentType.Stat && argument in STATS) addFlat(modifiers, STATS[argument], amount);
      if (!weapon) continue;
      if (type === EnchantmentType.OnHit) weapon.procs.push({ spell: argument, chance: amount, perMinute: 0, slot });
      if (type === EnchantmentType.Damage) addFlat(modifiers, WEAPON_DAMAGE[hand], amount);
      if (type === EnchantmentType.DamagePerSecond)
        addFlat(modifiers, WEAPON_DAMAGE[hand], (amount * weapon.speed) / SECOND);
    }
  }
}

/** @param {Item[]} items */
function addUp(items) {
  const total = noGear();
  for (const item of items) {
    const template = content.item(item.entry);
    if (!template) continue;
    total.worn.push(item.guid);
    if (template.set) total.sets[template.set] = (total.sets[template.set] ?? 0) + 1;
    if (isBroken(item)) continue;
    const hand = WEAPON_SLOTS.indexOf(item.slot);
    total.subclasses[template.class] = (total.subclasses[template.class] ?? 0) | (1 << template.subclass);
    if (hand >= 0) total.weapons[hand] = asWeapon(template, hand);
    if (template.inventoryType === InventoryType.Shield) total.shield = { block: template.block };
    addBonuses(total, template);
    addEnchantments(total, item, hand);
  }
  return total;
}

/** A quiver hastens shots from a bag's slot, which the engine does not count as equipment.
 * @param {Player} player */
function quiverOf(player) {
  const bags = BAG_SLOTS.map((slot) => player.itemAt(OWN, slot));
  return bags.find((bag) => bag && content.item(bag.entry)?.class === ItemClass.Quiver) ?? null;
}

/** @param {Player} player @param {boolean} entering */
function countGear(player, entering) {
  const worn = wornItems(player);
  const quiver = quiverOf(player);
  const added = entering ? [] : worn.filter(({ guid }) => !gear(player).worn.includes(guid));
  Object.assign(gear(player), addUp(quiver ? [...worn, quiver] : worn), { quiver: quiver?.entry ?? 0 });
  refreshStats(player);
  gearChanged.run({ player, worn, added });
}

restoring.add(({ player }) => countGear(player, true));

events.inventoryChanged.add(({ player, equipment }) => {
  if (equipment || (quiverOf(player)?.entry ?? 0) !== gear(player).quiver) countGear(player, false);
});

events.reloaded.add(({ world, changes }) => {
  if (!changes.some(({ kind }) => ["item", "start", "enchantment", "itemSet"].includes(kind))) return;
  for (const player of world.players()) countGear(player, false);
});

gatherModifiers.add("player", ({ unit, modifiers }) => {
  const { flat } = gear(unit).modifiers;
  for (const stat of /** @type {Stat[]} */ (Object.keys(flat))) addFlat(modifiers, stat, flat[stat] ?? 0);
});
