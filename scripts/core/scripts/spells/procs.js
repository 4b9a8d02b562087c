// Auras that answer to something that their bearer does or suffers. proc-sources.js says what counts as what.
"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Handler, Hook, Unit } from "realmsmith/host" */
/** @import { Outcome } from "../combat/damage.js" */
/** @import { Aura, AuraEvent } from "./aura-hooks.js" */
/** @import { SpellSet } from "./spell-modifiers.js" */
import { content, defineState, hook, now } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { fitsWeapon, gear } from "../items/gear.js";
import { chance } from "../lib/random.js";
import { MINUTE } from "../lib/time.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { sheet } from "../units/stats.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { removeAura } from "./aura.js";
import { auraAdded, auraHook, auraRemoved, readAuras, runAura } from "./aura-hooks.js";
import { castPreparing, castsWhere } from "./hooks.js";
import { includesSpell, modifySpell, SpellMod } from "./spell-modifiers.js";

/** The client's flags of what can set an aura off. Each "take" flag is the bit above its "deal" flag. */
export const ProcFlag = Object.freeze({
  Kill: 0x2,
  DealSwing: 0x4,
  TakeSwing: 0x8,
  DealMeleeAbility: 0x10,
  TakeMeleeAbility: 0x20,
  DealShot: 0x40,
  TakeShot: 0x80,
  DealRangedAbility: 0x100,
  TakeRangedAbility: 0x200,
  DealHelpfulAbility: 0x400,
  TakeHelpfulAbility: 0x800,
  DealHarmfulAbility: 0x1000,
  TakeHarmfulAbility: 0x2000,
  DealHelpfulSpell: 0x4000,
  TakeHelpfulSpell: 0x8000,
  DealHarmfulSpell: 0x1_0000,
  TakeHarmfulSpell: 0x2_0000,
  DealPeriodic: 0x4_0000,
  TakePeriodic: 0x8_0000,
  TakeDamage: 0x10_0000,
  Trap: 0x20_0000,
});

/** The bits of Proc.outcomes. @type {Record<Outcome, number>} */
export const ProcOutcome = {
  hit: 0x1,
  glancing: 0x1,
  crushing: 0x1,
  critical: 0x2,
  miss: 0x4,
  resist: 0x8,
  dodge: 0x10,
  parry: 0x20,
  block: 0x40,
  evade: 0x80,
  immune: 0x100,
  reflect: 0x800,
};
const ANY_HIT = ProcOutcome.hit | ProcOutcome.critical;
const ANY_OUTCOME = 0x1_0000;
const HEALING_TICK = 0x4_0000;

/**
 * @typedef {object} Occasion
 * @property {Unit | null} other The unit at the far end of what happened.
 * @property {boolean} taken The bearer suffered it.
 * @property {Spell | null} spell
 * @property {number} school
 * @property {Outcome} outcome
 * @property {number} amount Of damage or healing.
 * @property {number} absorbed
 * @property {number} hand
 * @property {boolean} healingTick
 * @property {boolean} fromProc A proc brought it about.
 */
/** `amount` is that of the aura's first effect.
 * @typedef {{ self: Unit, aura: Aura, amount: number, occasion: Occasion }} ProcEvent */
/**
 * What a script says in place of the spell's row.
 * @typedef {object} ProcTerms
 * @property {number} [flags] ProcFlags.
 * @property {number} [outcomes] ProcOutcomes.
 * @property {number | ((event: ProcEvent) => number)} [chance]
 * @property {number} [cooldown]
 * @property {(event: ProcEvent) => unknown} [when] A further condition, asked before the roll.
 */
/** @typedef {{ spell: Spell, terms: ProcTerms, outcomes: number, spells: SpellSet | null, scriptKey: number }} ProcFacts */

/** @type {Hook<AuraEvent<Occasion>>} */
export const auraProcs = auraHook("proc");
/** @type {Hook<ProcEvent>} */
const scriptedProcs = hook("proc.script");
/** @type {Map<number, ProcTerms>} */
const scriptedTerms = new Map();
/** @type {Map<number, ProcFacts | null>} */
const factsCache = new Map();

/** Only the auras that can proc, so that most blows cost nothing. `flags` are theirs together, and `readyAt` is by spell. */
const listeners = defineState("procs", {
  initial: { auras: /** @type {Aura[]} */ ([]), flags: 0, readyAt: /** @type {Record<number, number>} */ ({}) },
});

/** How many procs are being carried out, one inside another. */
let depth = 0;

/** Declares, while a module loads, how an aura procs. `run` takes the place of what its effects would do.
 * @param {number} spell One rank, or the first for all. @param {ProcTerms & { run?: Handler<ProcEvent> }} script */
export function procScript(spell, { run, ...terms }) {
  scriptedTerms.set(spell, terms);
  if (!run) return;
  readAuras.add(spell);
  scriptedProcs.add(spell, run);
}

/** Runs a hook as a proc: the spells that its handlers cast set off no further ones.
 * @template E @param {Hook<E>} procHook @param {E} event @param {number} [key] */
export function runAsProc(procHook, event, key) {
  depth++;
  procHook.run(event, key);
  depth--;
}

/** The chance for each swing of something that happens so many times a minute.
 * @param {number} perMinute @param {number} weaponSpeed */
export function chancePerSwing(perMinute, weaponSpeed) {
  return (perMinute * weaponSpeed * 100) / MINUTE;
}

/** The only spells that set an aura off, or null if any does.
 * @param {Spell} spell @returns {SpellSet | null} */
function spellsThatCount({ effects, proc, family }) {
  const set = { family: proc.family || family, low: 0, high: 0 };
  for (const { index, aura, affectsLow, affectsHigh } of effects) {
    const listed = (proc.familyMasksLow[index] ?? 0) | (proc.familyMasksHigh[index] ?? 0);
    if (!listed && !auraProcs.has(aura)) continue;
    set.low |= listed ? proc.familyMasksLow[index] : affectsLow;
    set.high |= listed ? proc.familyMasksHigh[index] : affectsHigh;
  }
  return set.low || set.high ? set : null;
}

/** Null if a proc would do nothing. A spell modifier spends its charges by itself.
 * @param {Aura} aura @returns {ProcFacts | null} */
function findFacts(aura) {
  const spell = content.spell(aura.spell);
  if (!spell) return null;
  const scriptKey = scriptedTerms.has(aura.spell) ? aura.spell : aura.firstRank;
  const terms = scriptedTerms.get(scriptKey) ?? {};
  const types = spell.effects.map((effect) => effect.aura);
  const acts = scriptedProcs.has(scriptKey) || types.some((type) => auraProcs.has(type));
  const modifies = types.includes(AuraType.AddFlatModifier) || types.includes(AuraType.AddPctModifier);
  if (!(terms.flags ?? spell.proc.flags) || !(acts || (spell.proc.charges > 0 && !modifies))) return null;
  return { spell, terms, outcomes: terms.outcomes ?? spell.proc.outcomes, spells: spellsThatCount(spell), scriptKey };
}

/** @param {Aura} aura */
function procFactsOf(aura) {
  let facts = factsCache.get(aura.spell);
  if (facts === undefined) {
    facts = findFacts(aura);
    factsCache.set(aura.spell, facts);
  }
  return facts;
}

/** Unless the row says otherwise it takes a hit, and from a spell one that harms or heals. A blocked blow is a hit too.
 * @param {ProcFacts} facts @param {Occasion} occasion */
function fitsOutcome({ outcomes, spells, terms }, { outcome, amount, absorbed, spell, healingTick }) {
  if (outcomes & ANY_OUTCOME) return true;
  const bits = healingTick
    ? HEALING_TICK
    : ProcOutcome[outcome] | (outcome === "block" && amount > 0 ? ProcOutcome.hit : 0);
  if (outcomes) return (outcomes & bits) !== 0;
  return (bits & ANY_HIT) !== 0 && (!spell || amount + absorbed > 0 || spells !== null || terms.when !== undefined);
}

/** @param {Unit} unit @param {ProcFacts} facts @param {Occasion} occasion */
function fitsCause(unit, { spell: own, spells }, { spell, school, taken, hand, fromProc }) {
  const { schools, family } = own.proc;
  if (schools && !(schools & (1 << school))) return false;
  if (fromProc && !hasAttribute(own, Attribute.ProcsFromProcs)) return false;
  if (spell) {
    if (spell.id === own.id || (family && spell.family !== family)) return false;
    if (spells && !includesSpell(spells, spell)) return false;
  }
  if (taken || own.equippedItemClass < 0 || !isPlayer(unit) || hasAttribute(own, Attribute.ProcsWithAnyWeapon))
    return true;
  return fitsWeapon(own, gear(unit), hand);
}

/** @param {ProcFacts} facts @param {ProcEvent} event */
function chanceOf({ spell, terms }, event) {
  const { self, occasion } = event;
  if (terms.chance !== undefined) return typeof terms.chance === "number" ? terms.chance : terms.chance(event);
  const { perMinute, chance: listed } = spell.proc;
  const speed = perMinute && !occasion.taken && sheet(self).weapons[occasion.hand]?.speed;
  return modifySpell(self, spell, SpellMod.ProcChance, speed ? chancePerSwing(perMinute, speed) : listed);
}

/** Rolls, and on success starts the cooldown.
 * @param {Unit} self @param {Aura} aura @param {number} flags @param {Occasion} occasion @returns {ProcEvent | null} */
function tryProc(self, aura, flags, occasion) {
  const facts = procFactsOf(aura);
  if (!facts || !(flags & (ProcFlag.Kill | ProcFlag.Trap) & aura.procFlags || fitsOutcome(facts, occasion)))
    return null;
  const { readyAt } = listeners(self);
  if (readyAt[aura.spell] > now() || !fitsCause(self, facts, occasion)) return null;
  const event = { self, aura, amount: (aura.effects[0]?.amount ?? 0) * aura.stacks, occasion };
  if ((facts.terms.when && !facts.terms.when(event)) || !chance(chanceOf(facts, event))) return null;
  const cooldown = facts.terms.cooldown ?? facts.spell.proc.cooldown;
  if (cooldown > 0) readyAt[aura.spell] = now() + cooldown;
  return event;
}

/** @param {ProcEvent} event */
function carryOut(event) {
  const key = procFactsOf(event.aura)?.scriptKey ?? 0;
  if (scriptedProcs.has(key)) return runAsProc(scriptedProcs, event, key);
  depth++;
  runAura(auraProcs, event.self, event.aura, event.occasion);
  depth--;
}

/** The ProcFlags that any aura of a unit listens for.
 * @param {Unit | null} unit */
export function procFlagsOf(unit) {
  return unit?.exists ? listeners(unit).flags : 0;
}

/** @param {Unit} unit @param {Aura[]} auras */
function setListeners(unit, auras) {
  const state = listeners(unit);
  state.auras = auras;
  state.flags = auras.reduce((flags, aura) => flags | aura.procFlags, 0);
}

/** Charges are spent before anything procs, so an aura that a proc renews keeps all of its own.
 * @param {Unit} unit @param {number} flags ProcFlags. @param {Occasion} occasion */
export function offerProcs(unit, flags, occasion) {
  if (!isAlive(unit)) return;
  const { auras } = listeners(unit);
  const fired = [];
  for (let i = 0, count = auras.length; i < count; i++) {
    const aura = auras[i];
    const event = aura.procFlags & flags ? tryProc(unit, aura, flags, occasion) : null;
    if (!event) continue;
    fired.push(event);
    if (aura.charges > 0 && --aura.charges === 0) removeAura(unit, aura, "spent");
  }
  for (let i = 0; i < fired.length && isAlive(unit); i++) carryOut(fired[i]);
}

auraAdded.add(({ unit, aura }) => {
  const facts = procFactsOf(aura);
  if (!facts) return;
  aura.procFlags = facts.terms.flags ?? facts.spell.proc.flags;
  setListeners(unit, [...listeners(unit).auras, aura]);
});

auraRemoved.add(({ unit, aura }) => {
  if (aura.procFlags)
    setListeners(
      unit,
      listeners(unit).auras.filter((other) => other !== aura),
    );
});

castPreparing.add(
  castsWhere(({ triggered }) => triggered),
  ({ cast }) => {
    if (depth > 0) cast.fromProc = true;
  },
);
