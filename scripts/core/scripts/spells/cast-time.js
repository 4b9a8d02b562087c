/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";
import { modified } from "../units/modifiers.js";
import { sheet, statsChanged, whenChanging } from "../units/stats.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";

/** A shot takes this much longer than its row says, unless a time below zero marks it as instant. */
const DRAWING = 500;

/** With the caster's modifiers and haste.
 * @param {Unit} caster @param {Spell} spell */
export function castTimeOf(caster, spell) {
  const { castTime } = spell;
  const shot = hasAttribute(spell, Attribute.UsesRangedWeapon);
  const draw = shot && castTime >= 0 && !hasAttribute(spell, Attribute.AutoRepeat) ? DRAWING : 0;
  if (castTime <= 0) return draw;
  const time = Math.max(0, modifySpell(caster, spell, SpellMod.CastTime, castTime));
  const haste = shot ? "rangedHaste" : "castHaste";
  return draw + Math.round(time / modified(sheet(caster).modifiers, haste, 1));
}

statsChanged.add(whenChanging(["castHaste"]), ({ unit, modifiers }) =>
  unit.set(Field.castSpeed, 1 / modified(modifiers, "castHaste", 1)),
);
