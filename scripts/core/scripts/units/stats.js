"use lean";
/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { Modifiers, Stat } from "./modifiers.js" */
import { defineState, hook } from "realmsmith/host";
import { SECOND } from "../lib/time.js";
import { changedStats, DAMAGE_TAKEN, noModifiers } from "./modifiers.js";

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
 * @property {import("../combat/attack-table.js").LastTable} [lastTable]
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
    /** Those of onTargetWith that it has, or null. @type {string[] | null} */
    targetKeys: null,
    /** Whether any modifier changes the damage that it deals, or takes. */
    dealsModified: false,
    takesModified: false,
    /** Whose spell modifiers count in place of its own. @type {Unit | null} */
    modifiersFrom: null,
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

/** The sheet is complete; what follows from it, such as speed, is brought in line. Keyed by the unit's kind and by
 * whenChanging.
 * @type {Hook<{ unit: Unit, modifiers: Modifiers }>} */
export const statsChanged = hook("stats.changed");

/** What auras often change and no sheet is derived from. @type {Set<string>} */
const OFF_THE_SHEET = new Set([
  ...["rooted", "stunned", "feared", "confused", "silenced", "pacified", "fragileControl", "slow", "runBoost"],
  ...["immunities", "shields", "damageShields", "castHaste", "healingCut", "healthRegeneration", "manaRegeneration"],
  ...DAMAGE_TAKEN,
]);

/** @type {Stat[]} */
const targetStats = [];
/** @type {string[]} */
const changeKeys = [];
/** @type {Record<string, string[]>} */
const changeKeysByStat = {};

/** The key, in the stages of a hit and in impactScreening, of the targets that have a flat modifier.
 * @param {Stat} stat */
export function onTargetWith(stat) {
  if (!targetStats.includes(stat)) targetStats.push(stat);
  return stat;
}

/** The key of a handler of statsChanged that an aura concerns only if it changes one of these.
 * @param {readonly (Stat | "skills" | "versus")[]} stats */
export function whenChanging(stats) {
  const key = `change ${changeKeys.length}`;
  changeKeys.push(key);
  for (const stat of stats) changeKeysByStat[stat] = [...(changeKeysByStat[stat] ?? []), key];
  return key;
}

/** @param {Unit} unit */
function gather(unit) {
  const event = { unit, modifiers: noModifiers() };
  gatherModifiers.run(event, unit.kind);
  const stats = sheet(unit);
  stats.modifiers = event.modifiers;
  const { flat } = event.modifiers;
  const keys = targetStats.filter((stat) => flat[stat]);
  stats.targetKeys = keys.length > 0 ? keys : null;
  return event;
}

/** @param {{ unit: Unit, modifiers: Modifiers }} event @param {string[]} keys */
function announce(event, keys) {
  const { unit } = event;
  statsChanged.run(event, [unit.kind, ...keys]);
  // A handler that ends an aura leaves those after it with modifiers that no longer hold.
  const { modifiers } = sheet(unit);
  if (modifiers !== event.modifiers) announce({ unit, modifiers }, changeKeys);
}

/** Derives every stat afresh. Call it after anything that a modifier depends on has changed.
 * @param {Unit} unit */
export function refreshStats(unit) {
  if (!sheet(unit).active) return;
  const event = gather(unit);
  deriveSheet.run(event, unit.kind);
  announce(event, changeKeys);
}

/** As refreshStats, when nothing but modifiers can have changed. It does only what those that did call for.
 * @param {Unit} unit */
export function refreshModifiers(unit) {
  const { active, modifiers: before } = sheet(unit);
  if (!active) return;
  const event = gather(unit);
  const changed = changedStats(before, event.modifiers);
  if (changed.some((stat) => !OFF_THE_SHEET.has(stat))) deriveSheet.run(event, unit.kind);
  announce(
    event,
    changed.flatMap((stat) => changeKeysByStat[stat] ?? []),
  );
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
