/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";
import { modified } from "../units/modifiers.js";
import { sheet, statsChanged } from "../units/stats.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";

/** A shot takes this much longer than its row says, unless a time below zero marks it as instant. */
const DRAWING = 500;

/** With the caster's modifiers and haste.
 * @param {Unit} caster @param {Spell} spell */
export function castTimeOf(caster, spell) {
  const drawn = hasAttribute(spell, Attribute.UsesRangedWeapon) && !hasAttribute(spell, Attribute.AutoRepeat);
  const draw = drawn && spell.castTime >= 0 ? DRAWING : 0;
  if (spell.castTime <= 0) return draw;
  const time = Math.max(0, modifySpell(caster, spell, SpellMod.CastTime, spell.castTime));
  const haste = hasAttribute(spell, Attribute.UsesRangedWeapon) ? "rangedHaste" : "castHaste";
  return draw + Math.round(time / modified(sheet(caster).modifiers, haste, 1));
}

statsChanged.add(({ unit, modifiers }) => unit.set(Field.castSpeed, 1 / modified(modifiers, "castHaste", 1)));
