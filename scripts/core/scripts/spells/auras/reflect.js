// Aura types that may turn a spell back on its caster; release.js carries it there.
/** @import { Spell } from "realmsmith/content" */
/** @import { AuraEffect } from "../aura-hooks.js" */

import { AuraType } from "realmsmith/protocol";
import { chance } from "../../lib/random.js";
import { onTargetWith } from "../../units/stats.js";
import { Attribute, DefenseType, hasAttribute } from "../attributes.js";
import { aurasOn, removeAura } from "../aura.js";
import { countsAs } from "../aura-hooks.js";
import { impactScreening } from "../hooks.js";

countsAs(AuraType.ReflectSpells, "reflectors");
countsAs(AuraType.ReflectSpellsSchool, "reflectors");

/** @param {AuraEffect} effect @param {Spell} spell */
function reflects({ type, misc, amount }, spell) {
  const covers =
    type === AuraType.ReflectSpells || (type === AuraType.ReflectSpellsSchool && misc & (1 << spell.school));
  return covers && chance(amount);
}

impactScreening.add(onTargetWith("reflectors"), (event) => {
  const { cast, impact } = event;
  const { target } = impact;
  if (!impact.harmful || target !== cast.target) return;
  const { spell } = cast;
  if (spell.defenseType !== DefenseType.Magic || hasAttribute(spell, Attribute.Ability)) return;
  if (hasAttribute(spell, Attribute.CannotReflect) || hasAttribute(spell, Attribute.PiercesImmunity)) return;
  const mirror = aurasOn(target).find(({ effects }) => effects.some((effect) => reflects(effect, spell)));
  if (!mirror) return;
  if (mirror.charges > 0 && --mirror.charges === 0) removeAura(target, mirror, "spent");
  impact.outcome = "reflect";
  event.cancel();
});
