/** @import { Cast, Impact } from "../hooks.js" */
import { SpellEffect } from "realmsmith/protocol";
import { heal } from "../../combat/healing.js";
import { effects } from "../hooks.js";
import { critMultiplier } from "../spell-hit.js";

/** Heals with the outcome that was rolled for the target.
 * @param {Cast} cast @param {Impact} impact @param {number} amount @param {number} [coefficient] In place of the spell's. */
export function dealSpellHealing({ caster, spell }, { target, outcome, result }, amount, coefficient) {
  const critical = outcome === "critical";
  const multiplier = critical ? critMultiplier(caster, spell) : 1;
  const offered = heal({ healer: caster, target, amount, spell, periodic: false, coefficient, multiplier });
  if (result) result.amount += offered;
  const report = { target, caster, spell: spell.clientSpell, amount: offered, critical };
  target.broadcast("SMSG_SPELLHEALLOG", report, caster);
}

effects.add(SpellEffect.Heal, ({ cast, impact, amount }) => dealSpellHealing(cast, impact, amount));
