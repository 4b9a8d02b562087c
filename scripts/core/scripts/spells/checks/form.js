import { CastFailure, Field, ShapeshiftForm } from "realmsmith/protocol";
import { maskHas } from "../../lib/numbers.js";
import { Posture } from "../../units/fields.js";
import { isPlayer } from "../../units/kinds.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { isStance } from "../auras/stance.js";
import { castCheck } from "../hooks.js";

castCheck(({ caster, spell, triggered }) => {
  if (triggered || !isPlayer(caster)) return null;
  const form = caster.get(Field.posture, Posture.Form);
  if (maskHas(spell.excludedForms, form)) return CastFailure.NotShapeshift;
  if (maskHas(spell.forms, form)) return null;
  const shifted = form !== ShapeshiftForm.None && !isStance(form);
  if (shifted && hasAttribute(spell, Attribute.NotInForms)) return CastFailure.NotShapeshift;
  return spell.forms && (shifted || !hasAttribute(spell, Attribute.FormOptional)) ? CastFailure.OnlyShapeshift : null;
});
