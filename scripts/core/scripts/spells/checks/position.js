// Abilities that work only from behind their target, or only to its face.
/** @import { Spell } from "realmsmith/content" */
import { CastFailure } from "realmsmith/protocol";
import { faces } from "../../lib/geometry.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { firstRank } from "../facts.js";
import { castCheck, castsWhere } from "../hooks.js";

/** No attribute says so. */
const GOUGE = 1776;

/** Alone, the first of these also marks openers that work from any side.
 * @param {Spell} spell */
function isFromBehind(spell) {
  return hasAttribute(spell, Attribute.FromBehind) && hasAttribute(spell, Attribute.StartsAttack);
}

const ONE_SIDED = castsWhere(
  ({ spell, byPlayer, triggered }) => byPlayer && !triggered && (isFromBehind(spell) || firstRank(spell) === GOUGE),
);

castCheck(({ caster, target, spell }) => {
  if (!target || target === caster) return null;
  if (isFromBehind(spell)) return faces(target, caster) ? CastFailure.NotBehind : null;
  return faces(target, caster) ? null : CastFailure.NotInFront;
}, ONE_SIDED);
