// Abilities that work only from behind their target, or only to its face.
import { CastFailure } from "realmsmith/protocol";
import { faces } from "../../lib/geometry.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { firstRank } from "../facts.js";
import { castCheck } from "../hooks.js";

/** No attribute says so. */
const GOUGE = 1776;

castCheck(({ caster, target, spell, triggered }) => {
  if (triggered || !target || target === caster) return null;
  // Alone, the first of these also marks openers that work from any side.
  if (hasAttribute(spell, Attribute.FromBehind) && hasAttribute(spell, Attribute.StartsAttack)) {
    return faces(target, caster) ? CastFailure.NotBehind : null;
  }
  return firstRank(spell) === GOUGE && !faces(target, caster) ? CastFailure.NotInFront : null;
}, "player");
