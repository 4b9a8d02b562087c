// Whether what a cast is aimed at is within reach, in sight and in front.
/** @import { Point, Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */

import { CastFailure } from "realmsmith/protocol";
import { contactDistance, meleeRange } from "../../combat/reach.js";
import { faces } from "../../lib/geometry.js";
import { isPlayer } from "../../units/kinds.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { factsOf } from "../facts.js";
import { castCheck } from "../hooks.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";

/** How far a target may slip away while a spell is being cast. It also stands for the size of a game object. */
const LEEWAY = 5;

/** @param {Cast} cast */
function rangeOf({ caster, spell }) {
  return modifySpell(caster, spell, SpellMod.Range, spell.maxRange);
}

/** @param {Cast} cast @param {Point} point */
function isHidden({ caster, spell }, point) {
  return !hasAttribute(spell, Attribute.IgnoresWalls) && !caster.world.canSee(caster, point);
}

/** @param {Cast} cast @param {Unit} target */
function checkUnit(cast, target) {
  const { caster, spell, begun } = cast;
  const distance = caster.distanceTo(target);
  const contact = contactDistance(caster, target);
  const reach = spell.meleeRange ? meleeRange(caster, target) : rangeOf(cast) + contact;
  // What a creature hands over in a conversation has no range of its own.
  const handsOver = spell.maxRange === 0 && !isPlayer(caster) && factsOf(spell).aim === "optional";
  if (distance > reach + (begun ? LEEWAY : 0) && !handsOver) return CastFailure.OutOfRange;
  if (spell.minRange > 0 && distance < spell.minRange) return CastFailure.TooClose;
  if (isHidden(cast, target)) return CastFailure.LineOfSight;
  const aimed = spell.needsFacing || (spell.meleeRange && factsOf(spell).aim === "enemy");
  return aimed && isPlayer(caster) && !faces(caster, target) ? CastFailure.UnitNotInFront : null;
}

/** @param {Cast} cast @param {Point} point */
function checkPoint(cast, point) {
  // Written so that a place that is not a number fails.
  if (!(cast.caster.distanceTo(point) <= rangeOf(cast) + LEEWAY)) return CastFailure.OutOfRange;
  // A door or a chest can be part of the wall that would hide it.
  return !cast.object && isHidden(cast, point) ? CastFailure.LineOfSight : null;
}

castCheck((cast) => {
  const { caster, target, corpse, object, destination, triggered } = cast;
  if (triggered) return null;
  const entity = corpse ?? object;
  if (entity) return entity.exists ? checkPoint(cast, entity) : CastFailure.BadTargets;
  const failure = target && target !== caster ? checkUnit(cast, target) : null;
  return failure ?? (destination && checkPoint(cast, destination));
});
