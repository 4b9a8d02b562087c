import { CastFailure } from "realmsmith/protocol";
import { maskHas } from "../../lib/numbers.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { changesBody, formOf } from "../auras/shapeshift.js";
import { castCheck } from "../hooks.js";

castCheck(({ caster, spell, triggered, begun }) => {
  // Beginning a cast can end stealth, which is a form.
  if (triggered || begun) return null;
  const form = formOf(caster);
  if (maskHas(spell.excludedForms, form)) return CastFailure.NotShapeshift;
  if (maskHas(spell.forms, form)) return null;
  const shifted = changesBody(form);
  if (shifted && hasAttribute(spell, Attribute.NotInForms)) return CastFailure.NotShapeshift;
  return spell.forms && (shifted || !hasAttribute(spell, Attribute.FormOptional)) ? CastFailure.OnlyShapeshift : null;
}, "player");
