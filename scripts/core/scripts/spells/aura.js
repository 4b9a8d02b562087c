// Putting auras on units and taking them off.
"use lean";
/** @import { Spell, SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura, AuraEffect, RemovalReason } from "./aura-hooks.js" */

import { content, defineState } from "realmsmith/host";
import { AuraType, SpellEffect } from "realmsmith/protocol";
import { maskAllows } from "../lib/numbers.js";
import { row } from "../lib/rows.js";
import { isAlive } from "../units/life.js";
import { gatherModifiers, refreshModifiers, refreshStats } from "../units/stats.js";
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

/** @param {Unit} unit */
function allAuras(unit) {
  const all = passiveAuras(unit).list.slice();
  all.push(...activeAuras(unit).list);
  return all;
}

/** Works out which auras are in force.
 * @param {Unit} unit */
export function relistAuras(unit) {
  const state = aurasInForce(unit);
  const all = allAuras(unit);
  let form = 0;
  let flags = 0;
  let someDormant = false;
  for (let i = 0, count = all.length; i < count; i++) {
    const aura = all[i];
    flags |= aura.interruptFlags;
    someDormant ||= aura.forms !== 0 || aura.slot === PARKED;
    const { effects } = aura;
    for (let j = effects.length - 1; j >= 0; j--)
      if (effects[j].type === AuraType.ModShapeshift) form = effects[j].misc;
  }
  state.form = form;
  state.interruptFlags = flags;
  state.list = someDormant ? all.filter((aura) => aura.slot !== PARKED && maskAllows(aura.forms, form)) : all;
}

/** @param {Unit} unit @param {Aura} aura */
function holderOf(unit, aura) {
  return aura.passive ? passiveAuras(unit) : activeAuras(unit);
}

/** @param {AuraEffect} effect */
function mayModify({ type, period }) {
  return period === 0 || auraModifies.has(type);
}

/** Deriving stats is dear, and an aura that only ticks changes none.
 * @param {Unit} unit @param {Aura} aura */
function refreshFor(unit, aura) {
  if (!aura.effects.some(mayModify)) return;
  // Sheets read some talents by themselves.
  if (aura.passive) refreshStats(unit);
  else refreshModifiers(unit);
}

/** @param {AuraEffect[]} effects @param {AuraEffect[]} others */
function areAlike(effects, others) {
  if (effects.length !== others.length) return false;
  return effects.every(({ index, type, misc, amount }, i) => {
    const other = others[i];
    return index === other.index && type === other.type && misc === other.misc && amount === other.amount;
  });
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
  const { id, effects } = aura;
  unit.stopTimer(`auraEnd#${id}`);
  for (let position = 0; position < effects.length; position++) {
    if (effects[position].period > 0) unit.stopTimer(`auraTick#${id}.${position}`);
  }
}

/** @param {Unit} unit @param {Aura} aura @param {number} duration */
function startTimers(unit, aura, duration) {
  const { id, effects } = aura;
  if (duration >= 0) unit.after(`auraEnd#${id}`, duration, id);
  for (let position = 0; position < effects.length; position++) {
    const effect = effects[position];
    const { period } = effect;
    if (period <= 0) continue;
    effect.ticksLeft = duration >= 0 ? Math.floor(duration / period) : -1;
    unit.every(`auraTick#${id}.${position}`, period, { id, position });
  }
}

/** Several casters can each keep up damage over time or a channel on one unit. Any other aura is there once.
 * @param {Spell} spell @param {boolean} harmful @param {AuraEffect[]} effects */
function isPerCaster(spell, harmful, effects) {
  if (hasAttribute(spell, Attribute.Channeled) || hasAttribute(spell, Attribute.StacksPerCaster)) return true;
  return harmful && spell.maxStacks === 0 && effects.some(({ period }) => period > 0);
}

/** @param {Unit} unit @param {Spell} spell @param {AuraTerms} terms */
function findRival(unit, spell, { caster, harmful, effects, passive }) {
  const { list } = passive ? passiveAuras(unit) : activeAuras(unit);
  const first = firstRank(spell);
  for (let i = 0, count = list.length; i < count; i++) {
    const aura = list[i];
    if (aura.firstRank !== first) continue;
    if (aura.caster === caster || aura.caster?.guid === caster?.guid || !isPerCaster(spell, harmful, effects))
      return aura;
  }
  return undefined;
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
  aura.caster = caster;
  aura.level = (caster ?? unit).level;
  aura.stacks = Math.min(aura.stacks + 1, spell.maxStacks || 1);
  aura.charges = modifySpell(caster, spell, SpellMod.Charges, spell.proc.charges);
  aura.effects = effects;
  for (let i = 0; i < effects.length; i++)
    effects[i].period &&= modifySpell(caster, spell, SpellMod.Period, effects[i].period);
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
    const { stacks, effects } = rival;
    stopTimers(unit, rival);
    renew(unit, rival, spell, terms);
    if (rival.passive || rival.stacks !== stacks || !areAlike(effects, rival.effects)) {
      relistAuras(unit);
      refreshFor(unit, rival);
    }
    return rival;
  }
  if (rival && (content.spell(rival.spell)?.rank ?? 0) > spell.rank) return null;
  if (rival) removeAura(unit, rival, "replaced");
  const aura = insert(unit, spell, terms);
  renew(unit, aura, spell, terms);
  relistAuras(unit);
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

/** @param {Unit} unit @param {Aura[]} auras @param {RemovalReason} reason @param {(aura: Aura) => unknown} matches */
function removeListed(unit, auras, reason, matches) {
  for (let i = 0, count = auras.length; i < count; i++) if (matches(auras[i])) removeAura(unit, auras[i], reason);
}

/** @param {Unit} unit @param {RemovalReason} reason @param {(aura: Aura) => unknown} matches */
export function removeAuras(unit, reason, matches) {
  removeListed(unit, allAuras(unit), reason, matches);
}

/** As removeAuras, leaving out the passive ones, of which a character has dozens.
 * @param {Unit} unit @param {RemovalReason} reason @param {(aura: Aura) => unknown} matches */
export function removeActiveAuras(unit, reason, matches) {
  removeListed(unit, activeAuras(unit).list, reason, matches);
}

gatherModifiers.add(({ unit, modifiers }) => {
  const auras = aurasOn(unit);
  for (let i = 0, count = auras.length; i < count; i++) runAura(auraModifies, unit, auras[i], modifiers);
});
