/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */

import { CastFailure } from "realmsmith/protocol";
import { canHarm } from "../../combat/engagement.js";
import { contactDistance, meleeRange } from "../../combat/reach.js";
import { CreatureType, templateOf } from "../../creatures/template.js";
import { faces } from "../../lib/geometry.js";
import { maskAllows } from "../../lib/numbers.js";
import { isCreature, isPlayer } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { canAssist } from "../../units/reaction.js";
import { factsOf } from "../facts.js";
import { castCheck } from "../hooks.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";

/** How far a target may slip away while a spell is being cast. */
const LEEWAY = 5;

/** @param {Cast} cast @param {Unit} target */
function checkKind({ caster, spell }, target) {
  const { aim } = factsOf(spell);
  if (!isAlive(target)) return CastFailure.TargetsDead;
  if (aim === "enemy" && !canHarm(caster, target)) return CastFailure.BadTargets;
  if (aim === "friend" && !canAssist(caster, target)) return CastFailure.BadTargets;
  const type = isCreature(target) ? templateOf(target).type : CreatureType.Humanoid;
  return maskAllows(spell.targetCreatureTypes, type) ? null : CastFailure.BadTargets;
}

/** @param {Cast} cast @param {Unit} target */
function checkReach({ caster, spell, begun }, target) {
  const distance = caster.distanceTo(target);
  const range = modifySpell(caster, spell, SpellMod.Range, spell.maxRange);
  const reach = spell.meleeRange ? meleeRange(caster, target) : range + contactDistance(caster, target);
  if (distance > reach + (begun ? LEEWAY : 0)) return CastFailure.OutOfRange;
  if (distance < spell.minRange) return CastFailure.TooClose;
  if (!caster.world.canSee(caster, target)) return CastFailure.LineOfSight;
  const aimed = spell.needsFacing || spell.meleeRange;
  return aimed && isPlayer(caster) && !faces(caster, target) ? CastFailure.UnitNotInFront : null;
}

castCheck((cast) => {
  const { caster, spell, target, destination, triggered } = cast;
  if (!target) {
    if (factsOf(spell).aim) return CastFailure.BadImplicitTargets;
    const tooFar =
      destination &&
      !triggered &&
      caster.distanceTo(destination) > modifySpell(caster, spell, SpellMod.Range, spell.maxRange) + LEEWAY;
    return tooFar ? CastFailure.OutOfRange : null;
  }
  return checkKind(cast, target) ?? (triggered || target === caster ? null : checkReach(cast, target));
});
