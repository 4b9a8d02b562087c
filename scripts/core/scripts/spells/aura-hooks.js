"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { Modifiers } from "../units/modifiers.js" */

import { hook } from "realmsmith/host";
import { addFlat } from "../units/modifiers.js";

/**
 * @typedef {object} AuraEffect
 * @property {number} type An AuraType.
 * @property {number} index As in the spell's row.
 * @property {number} amount For one stack.
 * @property {number} misc
 * @property {number} triggerSpell
 * @property {number} period
 * @property {number} ticksLeft
 * @property {number} multiple What a leech or a shield multiplies by.
 * @property {number} radius Within which the bearer's party shares it; 0 if it does not.
 */
/**
 * @typedef {object} Aura One spell's presence on a unit.
 * @property {number} id Names its timers.
 * @property {number} spell
 * @property {number} firstRank
 * @property {Unit | null} caster It may have gone.
 * @property {number} level
 * @property {boolean} harmful
 * @property {boolean} passive Unseen and unsaved: a known spell or a worn item keeps it up.
 * @property {boolean} lent It lasts while its bearer stays within an area.
 * @property {number} forms A passive aura is dormant outside these, if there are any.
 * @property {number} slot In the fields; -1 if it is not shown.
 * @property {number} stacks
 * @property {number} charges Procs left; 0 has no limit.
 * @property {number} procFlags
 * @property {number} interruptFlags
 * @property {AuraEffect[]} effects
 */
/** The modifiers that say what state auras have put a unit in.
 * @typedef {"rooted" | "stunned" | "feared" | "confused" | "silenced" | "pacified" | "disarmed" | "fragileControl"
 *   | "waterBreathing" | "breath" | "safeFall" | "form" | "disguise" | "immunities" | "shields" | "damageShields" | "reflectors" | "magnets" | "pushbackResistance"
 *   | "stealthed" | "stealth" | "stealthBonus" | "stealthDetection" | "invisible" | "seesInvisible"
 *   | "steadyBoost" | "soleBoost" | "mountedBoost" | "mountedSteadyBoost" | "mountedSoleBoost" | "speedLimit" | "mounted"
 *   | "feigning" | "featherFall" | "waterWalk" | "hover" | "language" | "honorless" | "lentComboPoints" | "redemption"} AuraStat */
/** `amount` counts the stacks in.
 * @template D @typedef {{ self: Unit, aura: Aura, effect: AuraEffect, amount: number, detail: D }} AuraEvent */

/** @type {Hook<any>[]} */
const typeHooks = [];

/** A hook keyed by AuraType. An aura type is supported once any such hook has a handler for it.
 * @template D @param {string} name @returns {Hook<AuraEvent<D>>} */
export function auraHook(name) {
  const created = hook(`aura.${name}`);
  typeHooks.push(created);
  return /** @type {Hook<AuraEvent<D>>} */ (created);
}

/** @param {number} type */
export function supportsAuraType(type) {
  return typeHooks.some((typeHook) => typeHook.has(type));
}

/** Adds to the modifiers whenever stats are derived, so there is nothing to undo. @type {Hook<AuraEvent<Modifiers>>} */
export const auraModifies = auraHook("modify");
/** @type {Hook<AuraEvent<Spell>>} */
export const auraStarts = auraHook("start");
/** @type {Hook<AuraEvent<RemovalReason>>} */
export const auraEnds = auraHook("end");
/** @type {Hook<AuraEvent<Spell>>} */
export const auraTicks = auraHook("tick");

/** An aura is about to be put on or renewed. Change its terms, or cancel.
 * @type {Hook<{ unit: Unit, spell: Spell, terms: import("./aura.js").AuraTerms }>} */
export const auraPlacing = hook("aura.placing");
/** A whole aura came or went, whatever its types. @type {Hook<{ unit: Unit, aura: Aura }>} */
export const auraAdded = hook("aura.added");
/** @type {Hook<{ unit: Unit, aura: Aura, reason: RemovalReason }>} */
export const auraRemoved = hook("aura.removed");

/** @typedef {"expired" | "cancelled" | "replaced" | "spent" | "interrupted" | "dispelled" | "death" | "evade" | "removed"} RemovalReason */

/** What scripts of single auras hear, keyed by the spell and by its first rank. `self` bears the aura. */
export const auraEvents = {
  /** It has been put on. Renewing or stacking it does not count.
   * @type {Hook<{ self: Unit, caster: Unit | null, spell: Spell }>} */
  onApply: hook("aura.onApply"),
  /** An effect with a period is about to tick. Change `amount`, or cancel to skip the tick.
   * @type {Hook<{ self: Unit, caster: Unit | null, spell: Spell, amount: number }>} */
  onTick: hook("aura.onTick"),
  /** It has come off.
   * @type {Hook<{ self: Unit, caster: Unit | null, spell: Spell, reason: RemovalReason }>} */
  onRemove: hook("aura.onRemove"),
};

/** The spells whose dummy auras other scripts read; see aura-readers.js. @type {Set<number>} */
export const readAuras = new Set();

/** Runs a hook for each of an aura's effects that it has a handler for.
 * @template D @param {Hook<AuraEvent<D>>} typeHook @param {Unit} self @param {Aura} aura @param {D} detail */
export function runAura(typeHook, self, aura, detail) {
  const { effects } = aura;
  for (let i = 0, count = effects.length; i < count; i++) {
    const effect = effects[i];
    const { type } = effect;
    if (typeHook.has(type)) typeHook.run({ self, aura, effect, amount: effect.amount * aura.stacks, detail }, type);
  }
}

/** @param {Aura} aura */
export function casterOf(aura) {
  return aura.caster?.exists ? aura.caster : null;
}

/** @param {Aura} aura @param {number} type An AuraType. */
export function hasType({ effects }, type) {
  for (let i = effects.length - 1; i >= 0; i--) if (effects[i].type === type) return true;
  return false;
}

/** Has an aura type count its presence in a modifier, which lets a hot path leave at once when it is 0.
 * @param {number} type @param {AuraStat} stat */
export function countsAs(type, stat) {
  auraModifies.add(type, ({ detail: modifiers }) => addFlat(modifiers, stat, 1));
}
