import { CastFailure } from "realmsmith/protocol";
import { maskHas } from "../../lib/numbers.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { changesBody, formOf } from "../auras/shapeshift.js";
import { castCheck, WILLED_BY_PLAYER } from "../hooks.js";

castCheck(({ caster, spell, begun }) => {
  // Beginning a cast can end stealth, which is a form.
  if (begun) return null;
  const form = formOf(caster);
  if (!form && !spell.forms) return null;
  if (maskHas(spell.excludedForms, form)) return CastFailure.NotShapeshift;
  if (maskHas(spell.forms, form)) return null;
  const shifted = changesBody(form);
  if (shifted && hasAttribute(spell, Attribute.NotInForms)) return CastFailure.NotShapeshift;
  return spell.forms && (shifted || !hasAttribute(spell, Attribute.FormOptional)) ? CastFailure.OnlyShapeshift : null;
}, WILLED_BY_PLAYER);
