// Auras that answer to something that their bearer does or suffers.
/** @import { Proc, Spell } from "realmsmith/content" */
/** @import { Hook, Unit } from "realmsmith/host" */
/** @import { Hit, Outcome } from "../combat/damage.js" */
/** @import { Aura, AuraEvent } from "./aura-hooks.js" */
import { content } from "realmsmith/host";
import { hitResolved } from "../combat/damage.js";
import { chance } from "../lib/random.js";
import { MINUTE } from "../lib/time.js";
import { isAlive } from "../units/life.js";
import { Hand, sheet } from "../units/stats.js";
import { DefenseType } from "./attributes.js";
import { aurasOn, removeAura } from "./aura.js";
import { auraHook, runAura } from "./aura-hooks.js";

/** The client's flags of what can set an aura off. */
export const ProcFlag = Object.freeze({
  DealSwing: 0x4,
  TakeSwing: 0x8,
  DealMeleeAbility: 0x10,
  TakeMeleeAbility: 0x20,
  DealHarmfulSpell: 0x1_0000,
  TakeHarmfulSpell: 0x2_0000,
  DealPeriodic: 0x4_0000,
  TakePeriodic: 0x8_0000,
  TakeDamage: 0x10_0000,
});

/** The bits of Proc.outcomes. @type {Record<Outcome, number>} */
const OUTCOME_BITS = {
  hit: 0x1,
  glancing: 0x1,
  crushing: 0x1,
  critical: 0x2,
  miss: 0x4,
  resist: 0x8,
  dodge: 0x10,
  parry: 0x20,
  block: 0x41,
  evade: 0x80,
  immune: 0x100,
  reflect: 0x800,
};
const ANY_HIT = OUTCOME_BITS.hit | OUTCOME_BITS.critical;

/** `other` is the unit at the far end of what happened.
 * @typedef {{ other: Unit | null, spell: Spell | null, school: number, outcome: Outcome }} Occasion */

/** @type {Hook<AuraEvent<Occasion>>} */
export const auraProcs = auraHook("proc");

/** @param {Proc} proc @param {Occasion} occasion */
function fits(proc, { spell, school, outcome }) {
  if (!((proc.outcomes || ANY_HIT) & OUTCOME_BITS[outcome])) return false;
  if (proc.schools && !(proc.schools & (1 << school))) return false;
  return !proc.family || spell?.family === proc.family;
}

/** @param {Unit} unit @param {Proc} proc */
function procChance(unit, proc) {
  return proc.perMinute ? (proc.perMinute * (sheet(unit).weapons[Hand.Main]?.speed ?? 0) * 100) / MINUTE : proc.chance;
}

/** @param {Unit} unit @param {Aura} aura @param {Occasion} occasion */
function tryProc(unit, aura, occasion) {
  const proc = content.spell(aura.spell)?.proc;
  if (!proc || !aura.effects.some((effect) => auraProcs.has(effect.type))) return;
  if (!fits(proc, occasion) || !chance(procChance(unit, proc))) return;
  if (aura.charges > 0 && --aura.charges === 0) removeAura(unit, aura, "spent");
  runAura(auraProcs, unit, aura, occasion);
}

/** @param {Unit} unit @param {number} flags ProcFlags. @param {Occasion} occasion */
export function offerProcs(unit, flags, occasion) {
  const auras = aurasOn(unit);
  for (let i = 0; i < auras.length; i++) {
    if (auras[i].procFlags & flags && isAlive(unit)) tryProc(unit, auras[i], occasion);
  }
}

/** @param {Hit} hit */
function dealtFlag({ kind, spell }) {
  if (kind === "swing") return ProcFlag.DealSwing;
  if (kind === "periodic") return ProcFlag.DealPeriodic;
  return spell?.defenseType === DefenseType.Melee ? ProcFlag.DealMeleeAbility : ProcFlag.DealHarmfulSpell;
}

hitResolved.add((hit) => {
  const { attacker, target, spell, school, outcome } = hit;
  if (hit.triggered || hit.kind === "script") return;
  const dealt = dealtFlag(hit);
  // Each "take" flag is the bit above its "deal" flag.
  const taken = (dealt << 1) | (hit.amount > 0 ? ProcFlag.TakeDamage : 0);
  if (attacker) offerProcs(attacker, dealt, { other: target, spell, school, outcome });
  offerProcs(target, taken, { other: attacker, spell, school, outcome });
});
