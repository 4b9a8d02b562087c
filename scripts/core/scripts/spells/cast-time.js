/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";
import { modified } from "../units/modifiers.js";
import { sheet, statsChanged } from "../units/stats.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";

/** With the caster's modifiers and haste.
 * @param {Unit} caster @param {Spell} spell */
export function castTimeOf(caster, spell) {
  if (spell.castTime <= 0) return 0;
  const time = Math.max(0, modifySpell(caster, spell, SpellMod.CastTime, spell.castTime));
  const haste = hasAttribute(spell, Attribute.UsesRangedWeapon) ? "rangedHaste" : "castHaste";
  return Math.round(time / modified(sheet(caster).modifiers, haste, 1));
}

statsChanged.add(({ unit, modifiers }) => unit.set(Field.castSpeed, 1 / modified(modifiers, "castHaste", 1)));
