// Whether what a cast is aimed at is within reach, in sight and in front.
/** @import { Spell } from "realmsmith/content" */
/** @import { Point, Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */

import { CastFailure } from "realmsmith/protocol";
import { contactDistance, isWithinReach } from "../../combat/reach.js";
import { faces } from "../../lib/geometry.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { castCheck, WILLED } from "../hooks.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";

/** How far a target may slip away while a spell is being cast. It also stands for the size of a game object. */
const LEEWAY = 5;

/** @param {Cast} cast */
function rangeOf({ caster, spell }) {
  return modifySpell(caster, spell, SpellMod.Range, spell.maxRange);
}

/** @param {Unit} caster @param {Spell} spell @param {Point} point */
function isHidden(caster, spell, point) {
  return !caster.world.canSee(caster, point) && !hasAttribute(spell, Attribute.IgnoresWalls);
}

/** @param {Cast} cast @param {Unit} target @param {number} distance */
function isOutOfRange(cast, target, distance) {
  const { caster, spell } = cast;
  const beyond = distance - (cast.begun ? LEEWAY : 0);
  if (spell.meleeRange) return !isWithinReach(caster, target, beyond);
  const range = rangeOf(cast);
  if (beyond <= range || beyond <= range + contactDistance(caster, target)) return false;
  // What a creature hands over in a conversation has no range of its own.
  return spell.maxRange !== 0 || cast.plan.byPlayer || cast.plan.aim !== "optional";
}

/** @param {Cast} cast @param {Unit} target */
function checkUnit(cast, target) {
  const { caster, spell, plan } = cast;
  const distance = caster.distanceTo(target);
  if (isOutOfRange(cast, target, distance)) return CastFailure.OutOfRange;
  if (distance < spell.minRange) return CastFailure.TooClose;
  if (isHidden(caster, spell, target)) return CastFailure.LineOfSight;
  const aimed = plan.byPlayer && (spell.needsFacing || (spell.meleeRange && plan.aim === "enemy"));
  return aimed && !faces(caster, target) ? CastFailure.UnitNotInFront : null;
}

/** @param {Cast} cast @param {Point} point */
function checkPoint(cast, point) {
  // Written so that a place that is not a number fails.
  if (!(cast.caster.distanceTo(point) <= rangeOf(cast) + LEEWAY)) return CastFailure.OutOfRange;
  // A door or a chest can be part of the wall that would hide it.
  return !cast.object && isHidden(cast.caster, cast.spell, point) ? CastFailure.LineOfSight : null;
}

castCheck((cast) => {
  const { caster, target, corpse, object, destination } = cast;
  const entity = corpse ?? object;
  if (entity) return entity.exists ? checkPoint(cast, entity) : CastFailure.BadTargets;
  const failure = target && target !== caster ? checkUnit(cast, target) : null;
  return failure ?? (destination && checkPoint(cast, destination));
}, WILLED);
