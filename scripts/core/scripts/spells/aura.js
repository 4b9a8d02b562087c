// Putting auras on units and taking them off.
/** @import { Spell, SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura, AuraEffect, RemovalReason } from "./aura-hooks.js" */

import { content, defineState } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { isAlive } from "../units/life.js";
import { gatherModifiers, refreshStats } from "../units/stats.js";
import { durationOf, rollAmount } from "./amounts.js";
import { Attribute, hasAttribute } from "./attributes.js";
import {
  auraAdded,
  auraEnds,
  auraEvents,
  auraModifies,
  auraPlacing,
  auraRemoved,
  auraStarts,
  casterOf,
  runAura,
} from "./aura-hooks.js";
import { freeSlot, hideAura, NO_SLOT, showAura, showDuration } from "./aura-slots.js";
import { factsOf, firstRank } from "./facts.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";

/** @typedef {{ caster: Unit | null, effects: AuraEffect[], duration: number, harmful: boolean, passive: boolean, lent?: boolean }} AuraTerms */

/** The lists are replaced, never changed, so they are safe to walk while auras come and go. */
const passiveAuras = defineState("passiveAuras", { initial: { list: /** @type {Aura[]} */ ([]) } });
/** A player's timers are saved too, so these keep what time they had left. */
export const activeAuras = defineState("auras", {
  saved: true,
  initial: { list: /** @type {Aura[]} */ ([]), made: 0 },
});

/** @param {Unit} unit @returns {readonly Aura[]} */
export function aurasOn(unit) {
  const passive = passiveAuras(unit).list;
  const active = activeAuras(unit).list;
  if (passive.length === 0) return active;
  return active.length === 0 ? passive : passive.concat(active);
}

/** @param {Unit} unit @param {Aura} aura */
function holderOf(unit, aura) {
  return aura.passive ? passiveAuras(unit) : activeAuras(unit);
}

/** @param {Aura} aura @param {Spell} spell */
export function isRankOf(aura, spell) {
  return aura.firstRank === firstRank(spell);
}

/** @param {EffectRow} effect @param {number} amount @returns {AuraEffect} */
export function newAuraEffect({ aura, index, misc, triggerSpell, period, multiple }, amount) {
  return { type: aura, index, amount, misc, triggerSpell, period, ticksLeft: 0, multiple, radius: 0 };
}

/** @param {Unit} unit @param {Aura} aura */
function stopTimers(unit, aura) {
  unit.stopTimer(`auraEnd#${aura.id}`);
  aura.effects.forEach((effect, position) => {
    if (effect.period > 0) unit.stopTimer(`auraTick#${aura.id}.${position}`);
  });
}

/** @param {Unit} unit @param {Aura} aura @param {number} duration */
function startTimers(unit, aura, duration) {
  const { id } = aura;
  if (duration >= 0) unit.after(`auraEnd#${id}`, duration, id);
  aura.effects.forEach((effect, position) => {
    if (effect.period <= 0) return;
    effect.ticksLeft = duration >= 0 ? Math.floor(duration / effect.period) : -1;
    unit.every(`auraTick#${id}.${position}`, effect.period, { id, position });
  });
}

/** Several casters can each keep a harmful aura on a unit; a helpful one is there once.
 * @param {Unit} unit @param {Spell} spell @param {AuraTerms} terms */
function findRival(unit, spell, { caster, harmful }) {
  return aurasOn(unit).find((aura) => (!harmful || aura.caster?.guid === caster?.guid) && isRankOf(aura, spell));
}

/** @param {Unit} unit @param {Spell} spell @param {AuraTerms} terms @returns {Aura} */
function insert(unit, spell, { harmful, passive, lent = false }) {
  const aura = {
    id: activeAuras(unit).made++,
    spell: spell.id,
    firstRank: firstRank(spell),
    caster: null,
    level: 0,
    harmful,
    passive,
    lent,
    slot: passive ? NO_SLOT : freeSlot(unit, harmful),
    stacks: 0,
    charges: 0,
    procFlags: spell.proc.flags,
    interruptFlags: spell.auraInterruptFlags,
    effects: [],
  };
  const holder = holderOf(unit, aura);
  holder.list = [...holder.list, aura];
  return aura;
}

/** @param {Unit} unit @param {Aura} aura @param {Spell} spell @param {AuraTerms} terms */
function renew(unit, aura, spell, { caster, effects, duration }) {
  stopTimers(unit, aura);
  aura.caster = caster;
  aura.level = (caster ?? unit).level;
  aura.stacks = Math.min(aura.stacks + 1, spell.maxStacks || 1);
  aura.charges = modifySpell(caster, spell, SpellMod.Charges, spell.proc.charges);
  aura.effects = effects;
  for (const effect of effects) effect.period &&= modifySpell(caster, spell, SpellMod.Period, effect.period);
  startTimers(unit, aura, aura.passive ? -1 : duration);
  showAura(unit, aura, spell);
  showDuration(unit, aura);
}

/** Adds an aura, renews or stacks the one that is there, or replaces a lower rank. A higher rank stays.
 * @param {Unit} unit @param {Spell} spell @param {AuraTerms} terms @returns {Aura | null} */
export function placeAura(unit, spell, terms) {
  if (!terms.passive && !isAlive(unit) && !hasAttribute(spell, Attribute.OutlastsDeath)) return null;
  if (!terms.passive && !auraPlacing.run({ unit, spell, terms })) return null;
  const rival = findRival(unit, spell, terms);
  if (rival?.spell === spell.id) {
    renew(unit, rival, spell, terms);
    refreshStats(unit);
    return rival;
  }
  if (rival && (content.spell(rival.spell)?.rank ?? 0) > spell.rank) return null;
  if (rival) removeAura(unit, rival, "replaced");
  const aura = insert(unit, spell, terms);
  renew(unit, aura, spell, terms);
  runAura(auraStarts, unit, aura, spell);
  refreshStats(unit);
  auraAdded.run({ unit, aura });
  auraEvents.onApply.run({ self: unit, caster: terms.caster, spell }, factsOf(spell).keys);
  return aura;
}

/** Puts a spell's aura on a unit without casting it.
 * @param {Unit} unit @param {Spell} spell @param {{ caster?: Unit | null, duration?: number, passive?: boolean }} options */
export function addAura(unit, spell, { caster = unit, duration = durationOf(spell), passive = false } = {}) {
  const effects = spell.effects
    .filter(({ type }) => type === SpellEffect.ApplyAura || type === SpellEffect.ApplyAreaAuraParty)
    .map((effect) => ({
      ...newAuraEffect(effect, rollAmount(spell, effect, (caster ?? unit).level)),
      radius: effect.type === SpellEffect.ApplyAura ? 0 : effect.radius,
    }));
  const harmful = factsOf(spell).harmful || hasAttribute(spell, Attribute.Debuff);
  if (effects.length > 0) placeAura(unit, spell, { caster, effects, duration, harmful, passive });
}

/** @param {Unit} unit @param {Aura} aura @param {RemovalReason} reason */
export function removeAura(unit, aura, reason) {
  const holder = holderOf(unit, aura);
  if (!holder.list.includes(aura)) return;
  holder.list = holder.list.filter((other) => other !== aura);
  stopTimers(unit, aura);
  hideAura(unit, aura);
  refreshStats(unit);
  runAura(auraEnds, unit, aura, reason);
  auraRemoved.run({ unit, aura, reason });
  const spell = content.spell(aura.spell);
  if (spell) auraEvents.onRemove.run({ self: unit, caster: casterOf(aura), spell, reason }, factsOf(spell).keys);
}

/** @param {Unit} unit @param {RemovalReason} reason @param {(aura: Aura) => unknown} matches */
export function removeAuras(unit, reason, matches) {
  for (const aura of aurasOn(unit)) if (matches(aura)) removeAura(unit, aura, reason);
}

gatherModifiers.add(({ unit, modifiers }) => {
  for (const aura of aurasOn(unit)) runAura(auraModifies, unit, aura, modifiers);
});
