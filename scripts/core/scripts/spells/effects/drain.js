// Effects that take health or power from their target.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */

import { CastFailure, Power, SpellEffect } from "realmsmith/protocol";
import { clamp } from "../../lib/numbers.js";
import { addPower, power, powerType } from "../../units/power.js";
import { directCoefficient } from "../coefficients.js";
import { castCheck, effects, withEffect } from "../hooks.js";
import { reportEffect } from "../messages.js";
import { dealSpellDamage } from "../spell-hit.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";
import { healExactly } from "./fixed-heal.js";

/** Takes power, if it is the kind that the unit is using.
 * @param {Unit} unit @param {number} type @param {number} amount @returns {number} How much there was to take. */
export function drainPower(unit, type, amount) {
  const taken = powerType(unit) === type ? clamp(amount, 0, power(unit, type)) : 0;
  addPower(unit, type, -taken);
  return taken;
}

for (const type of [SpellEffect.PowerDrain, SpellEffect.PowerBurn]) {
  castCheck(({ caster, spell, target, triggered }) => {
    if (triggered || !target || target === caster || spell.effects.length > 1) return null;
    return powerType(target) === spell.effects[0].misc ? null : CastFailure.BadTargets;
  }, withEffect(type));
}

effects.add(SpellEffect.PowerDrain, ({ cast, self, target, spell, effect, amount }) => {
  const drained = drainPower(target, effect.misc, amount);
  const multiplier = self === target ? 0 : modifySpell(self, spell, SpellMod.Multiple, effect.multiple || 1);
  if (effect.misc === Power.Mana) addPower(self, Power.Mana, drained * multiplier);
  reportEffect(cast, target, {
    effect: effect.type,
    drains: [{ target, amount: drained, power: effect.misc, multiplier }],
  });
});

effects.add(SpellEffect.PowerBurn, ({ cast, self, target, spell, effect, amount, impact }) => {
  const burnt = drainPower(target, effect.misc, amount);
  if (burnt > 0) dealSpellDamage(cast, impact, burnt * modifySpell(self, spell, SpellMod.Multiple, effect.multiple), 0);
});

effects.add(SpellEffect.HealthLeech, ({ cast, self, target, spell, effect, amount, impact }) => {
  const before = target.health;
  dealSpellDamage(cast, impact, amount, directCoefficient(spell));
  feed(self, spell, before - target.health, effect.multiple);
});

/** Heals a caster by what its spell has taken from another. Its healing bonuses are in that already.
 * @param {Unit} caster @param {Spell} spell @param {number} taken @param {number} multiple */
export function feed(caster, spell, taken, multiple) {
  if (taken > 0)
    healExactly(caster, caster, spell, taken * modifySpell(caster, spell, SpellMod.Multiple, multiple || 1));
}
