import { SpellEffect } from "realmsmith/protocol";
import { durationOf } from "../amounts.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { newAuraEffect, placeAura } from "../aura.js";
import { effects, impactFinished } from "../hooks.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";

effects.add(SpellEffect.ApplyAura, ({ effect, amount, impact }) => impact.aura.push(newAuraEffect(effect, amount)));

impactFinished.add(({ cast: { caster, spell, comboPoints }, impact }) => {
  if (impact.aura.length === 0) return;
  const duration = durationOf(spell, comboPoints);
  placeAura(impact.target, spell, {
    caster,
    effects: impact.aura,
    duration: duration > 0 ? modifySpell(caster, spell, SpellMod.Duration, duration) : duration,
    harmful: impact.harmful || hasAttribute(spell, Attribute.Debuff),
    passive: hasAttribute(spell, Attribute.Passive),
  });
});
