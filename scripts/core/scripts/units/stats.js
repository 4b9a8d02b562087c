/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { Modifiers } from "./modifiers.js" */
import { defineState, hook } from "realmsmith/host";
import { SECOND } from "../lib/time.js";
import { noModifiers } from "./modifiers.js";

/**
 * @typedef {object} Weapon
 * @property {number} min Damage, attack power included.
 * @property {number} max
 * @property {number} school
 * @property {number} speed Between swings, before haste.
 * @property {number} normalSpeed What instant attacks count its speed as.
 * @property {number} interval Between swings, with haste.
 * @property {number} attackPower
 * @property {number} skillLine The skill that using it trains; 0 for a creature.
 * @property {number} skill
 * @property {number} crit
 */

/** Indexes a sheet's weapons. */
export const Hand = Object.freeze({ Main: 0, Off: 1, Ranged: 2 });
export const SKILL_PER_LEVEL = 5;
export const OFF_HAND_SHARE = 0.5;
const ATTACK_POWER_PER_DPS = 14;

/** What the rules read of a unit. Only refreshStats writes it. Chances are in percent. */
export const sheet = defineState("sheet", {
  initial: {
    active: false,
    modifiers: noModifiers(),
    /** @type {(Weapon | null)[]} */
    weapons: [],
    defense: 0,
    dodge: 0,
    parry: 0,
    block: 0,
    blockValue: 0,
    spellCrit: 0,
    /** From spirit, for each regeneration tick. */
    healthRegeneration: 0,
    manaRegeneration: 0,
    /** Before modifiers. */
    baseRunSpeed: 0,
    /** What a game master has multiplied its speed by. */
    speedRate: 1,
    baseScale: 1,
  },
});

/** Gear, auras and states add their modifiers. Keyed by the unit's kind.
 * @type {Hook<{ unit: Unit, modifiers: Modifiers }>} */
export const gatherModifiers = hook("stats.gather");

/** Works out the sheet and its fields. Keyed by the unit's kind.
 * @type {Hook<{ unit: Unit, modifiers: Modifiers }>} */
export const deriveSheet = hook("stats.derive");

/** The sheet is complete; what follows from it, such as speed, is brought in line. Keyed by the unit's kind.
 * @type {Hook<{ unit: Unit, modifiers: Modifiers }>} */
export const statsChanged = hook("stats.changed");

/** Derives every stat afresh. Call it after anything that a modifier depends on has changed.
 * @param {Unit} unit */
export function refreshStats(unit) {
  const stats = sheet(unit);
  if (!stats.active) return;
  const event = { unit, modifiers: noModifiers() };
  gatherModifiers.run(event, unit.kind);
  stats.modifiers = event.modifiers;
  deriveSheet.run(event, unit.kind);
  statsChanged.run(event, unit.kind);
}

/** Derives a unit's stats for the first time. Until then refreshStats does nothing, so setting a unit up is cheap.
 * @param {Unit} unit */
export function activateStats(unit) {
  sheet(unit).active = true;
  refreshStats(unit);
}

/** The damage that attack power adds to a swing.
 * @param {number} attackPower @param {number} speed */
export function attackPowerDamage(attackPower, speed) {
  return (attackPower / ATTACK_POWER_PER_DPS) * (speed / SECOND);
}

/** @param {Unit} unit @param {number} maxHealth */
export function setMaxHealth(unit, maxHealth) {
  unit.maxHealth = Math.max(1, Math.floor(maxHealth));
  if (unit.health > unit.maxHealth) unit.health = unit.maxHealth;
}
