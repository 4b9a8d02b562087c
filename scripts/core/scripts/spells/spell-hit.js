/** @import { Cast, Impact } from "./hooks.js" */
import { WEAPON_CRIT_MULTIPLIER } from "../combat/attack-table.js";
import { deliver, newHit } from "../combat/damage.js";
import { DefenseType } from "./attributes.js";
import { SPELL_CRIT_MULTIPLIER } from "./outcomes.js";

/** Deals a spell's direct damage, with the outcome that was rolled for its target.
 * @param {Cast} cast @param {Impact} impact @param {number} amount @param {number} coefficient */
export function dealSpellDamage({ caster, spell, triggered }, { target, outcome }, amount, coefficient) {
  const critMultiplier = spell.defenseType === DefenseType.Magic ? SPELL_CRIT_MULTIPLIER : WEAPON_CRIT_MULTIPLIER;
  const multiplier = outcome === "critical" ? critMultiplier : 1;
  const hit = newHit("spell", caster, target, amount * multiplier, spell.school, spell);
  hit.outcome = outcome;
  hit.coefficient = coefficient * multiplier;
  hit.triggered = triggered;
  deliver(hit);
}
