/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Hit } from "../combat/damage.js" */
/** @import { Cast, Impact } from "./hooks.js" */
import { WEAPON_CRIT_MULTIPLIER } from "../combat/attack-table.js";
import { deliver, newHit } from "../combat/damage.js";
import { SPELL_CRIT_MULTIPLIER } from "./outcomes.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";
import { traitsOf } from "./traits.js";

/** @param {Unit} caster @param {Spell} spell */
export function critMultiplier(caster, spell) {
  const usual = traitsOf(spell).martial ? WEAPON_CRIT_MULTIPLIER : SPELL_CRIT_MULTIPLIER;
  return 1 + modifySpell(caster, spell, SpellMod.CritBonus, usual - 1);
}

/** A spell's direct damage, with the outcome that was rolled for its target.
 * @param {Cast} cast @param {Impact} impact @param {number} amount @param {number} coefficient */
export function newSpellHit({ caster, spell, triggered }, { target, outcome }, amount, coefficient) {
  const hit = newHit("spell", caster, target, amount, spell.school, spell);
  hit.outcome = outcome;
  hit.hand = traitsOf(spell).hand;
  hit.coefficient = coefficient;
  hit.multiplier = outcome === "critical" ? critMultiplier(caster, spell) : 1;
  if (triggered) hit.triggered = true;
  return hit;
}

/** Delivers a hit, and notes on the impact what it came to.
 * @param {Impact} impact @param {Hit} hit */
export function deliverSpellHit({ result }, hit) {
  deliver(hit);
  if (!result) return;
  result.amount += hit.amount;
  result.absorbed += hit.absorbed;
}

/** Deals a spell's direct damage.
 * @param {Cast} cast @param {Impact} impact @param {number} amount @param {number} coefficient */
export function dealSpellDamage(cast, impact, amount, coefficient) {
  const hit = newSpellHit(cast, impact, amount, coefficient);
  deliverSpellHit(impact, hit);
  return hit;
}
