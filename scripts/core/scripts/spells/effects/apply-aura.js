"use lean";
import { SpellEffect } from "realmsmith/protocol";
import { durationOf } from "../amounts.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { newAuraEffect, placeAura } from "../aura.js";
import { diminish } from "../diminishing.js";
import { castsWhere, effects, impactFinished } from "../hooks.js";
import { reportImmunity } from "../messages.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";

effects.add(SpellEffect.ApplyAura, ({ effect, amount, impact }) => impact.aura.push(newAuraEffect(effect, amount)));

const WITH_AURAS = castsWhere(({ spell }) =>
  spell.effects.some(({ type, aura }) => aura || type === SpellEffect.ApplyAura),
);

impactFinished.add(WITH_AURAS, ({ cast, impact }) => {
  if (impact.aura.length === 0) return;
  const { caster, spell } = cast;
  const { target, aura: effects } = impact;
  let duration = durationOf(spell, cast.comboPoints);
  if (duration > 0) duration = modifySpell(caster, spell, SpellMod.Duration, duration);
  if (duration > 0 && impact.harmful) {
    duration = diminish(cast, target, duration);
    if (duration === 0) return reportImmunity(caster, target, spell);
  }
  const harmful = impact.harmful || hasAttribute(spell, Attribute.Debuff);
  placeAura(target, spell, { caster, effects, duration, harmful, passive: hasAttribute(spell, Attribute.Passive) });
});
