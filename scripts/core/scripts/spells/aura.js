// Putting auras on units and taking them off.
/** @import { Spell, SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura, AuraEffect, RemovalReason } from "./aura-hooks.js" */

import { content, defineState } from "realmsmith/host";
import { AuraType, SpellEffect } from "realmsmith/protocol";
import { maskAllows } from "../lib/numbers.js";
import { row } from "../lib/rows.js";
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
import { freeSlot, hideAura, NO_SLOT, PARKED, showAura, showDuration, timeLeftOf } from "./aura-slots.js";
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
/** What follows from the two lists. `interruptFlags` are those of all the auras together. */
export const aurasInForce = defineState("aurasInForce", {
  initial: { list: /** @type {Aura[]} */ ([]), form: 0, interruptFlags: 0 },
});

/** Without the passive auras of other forms, and those whose spell has gone with its pack.
 * @param {Unit} unit @returns {readonly Aura[]} */
export function aurasOn(unit) {
  return aurasInForce(unit).list;
}

/** @param {Unit} unit @returns {readonly Aura[]} */
function allAuras(unit) {
  return passiveAuras(unit).list.concat(activeAuras(unit).list);
}

/** Works out which auras are in force.
 * @param {Unit} unit */
export function relistAuras(unit) {
  const state = aurasInForce(unit);
  const all = allAuras(unit);
  state.form = state.interruptFlags = 0;
  for (let i = 0; i < all.length; i++) {
    const { effects, interruptFlags } = all[i];
    state.interruptFlags |= interruptFlags;
    for (let j = 0; j < effects.length; j++)
      if (effects[j].type === AuraType.ModShapeshift) state.form = effects[j].misc;
  }
  state.list = all.filter((aura) => aura.slot !== PARKED && maskAllows(aura.forms, state.form));
}

/** @param {Unit} unit @param {Aura} aura */
function holderOf(unit, aura) {
  return aura.passive ? passiveAuras(unit) : activeAuras(unit);
}

/** Deriving stats is dear, and an aura that only ticks changes none.
 * @param {Unit} unit @param {Aura} aura */
function refreshFor(unit, aura) {
  if (aura.effects.some(({ type, period }) => period === 0 || auraModifies.has(type))) refreshStats(unit);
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

/** Several casters can each keep up damage over time or a channel on one unit. Any other aura is there once.
 * @param {Unit} unit @param {Spell} spell @param {AuraTerms} terms */
function findRival(unit, spell, { caster, harmful, effects, passive }) {
  const ticks = spell.maxStacks === 0 && effects.some(({ period }) => period > 0);
  const own = hasAttribute(spell, Attribute.Channeled) || hasAttribute(spell, Attribute.StacksPerCaster);
  const perCaster = own || (harmful && ticks);
  const { list } = passive ? passiveAuras(unit) : activeAuras(unit);
  return list.find((aura) => isRankOf(aura, spell) && (!perCaster || aura.caster?.guid === caster?.guid));
}

/** With every slot taken, the oldest aura that would run out anyway gives way.
 * @param {Unit} unit @param {boolean} harmful */
function claimSlot(unit, harmful) {
  const slot = freeSlot(unit, harmful);
  if (slot !== NO_SLOT) return slot;
  const oldest = activeAuras(unit).list.find(
    (aura) => aura.harmful === harmful && aura.slot >= 0 && timeLeftOf(unit, aura) !== null,
  );
  if (oldest) removeAura(unit, oldest, "replaced");
  return freeSlot(unit, harmful);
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
    forms: passive && !hasAttribute(spell, Attribute.FormOptional) ? spell.forms : 0,
    slot: passive ? NO_SLOT : claimSlot(unit, harmful),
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
  relistAuras(unit);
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
    refreshFor(unit, rival);
    return rival;
  }
  if (rival && (content.spell(rival.spell)?.rank ?? 0) > spell.rank) return null;
  if (rival) removeAura(unit, rival, "replaced");
  const aura = insert(unit, spell, terms);
  renew(unit, aura, spell, terms);
  runAura(auraStarts, unit, aura, spell);
  refreshFor(unit, aura);
  auraAdded.run({ unit, aura });
  auraEvents.onApply.run({ self: unit, caster: terms.caster, spell }, factsOf(spell).keys);
  return aura;
}

/** Puts a spell's aura on a unit without casting it.
 * @param {Unit} unit @param {Spell} spell @param {{ caster?: Unit | null, duration?: number, passive?: boolean, amount?: number }} options */
export function addAura(unit, spell, { caster = unit, duration = durationOf(spell), passive = false, amount } = {}) {
  const effects = spell.effects
    .filter(({ type }) => type === SpellEffect.ApplyAura || type === SpellEffect.ApplyAreaAuraParty)
    .map((effect) => ({
      ...newAuraEffect(effect, amount ?? rollAmount(spell, effect, (caster ?? unit).level)),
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
  relistAuras(unit);
  refreshFor(unit, aura);
  runAura(auraEnds, unit, aura, reason);
  auraRemoved.run({ unit, aura, reason });
  const spell = content.spell(aura.spell);
  if (spell) auraEvents.onRemove.run({ self: unit, caster: casterOf(aura), spell, reason }, factsOf(spell).keys);
}

/** Takes one stack off an aura, and the aura with the last.
 * @param {Unit} unit @param {Aura} aura @param {RemovalReason} reason */
export function removeStack(unit, aura, reason) {
  if (aura.stacks <= 1) return removeAura(unit, aura, reason);
  aura.stacks--;
  showAura(unit, aura, row("spell", aura.spell));
  refreshFor(unit, aura);
}

/** @param {Unit} unit @param {RemovalReason} reason @param {(aura: Aura) => unknown} matches */
export function removeAuras(unit, reason, matches) {
  for (const aura of allAuras(unit)) if (matches(aura)) removeAura(unit, aura, reason);
}

gatherModifiers.add(({ unit, modifiers }) => {
  const auras = aurasOn(unit);
  for (let i = 0; i < auras.length; i++) runAura(auraModifies, unit, auras[i], modifiers);
});
