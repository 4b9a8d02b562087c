// Whether a cast is aimed at the right kind of thing.
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */

import { content } from "realmsmith/host";
import { CastFailure, CreatureType, Field, TargetFlags } from "realmsmith/protocol";
import { canHarm, inCombat } from "../../combat/engagement.js";
import { templateOf } from "../../creatures/template.js";
import { isCarried } from "../../items/slots.js";
import { maskHas } from "../../lib/numbers.js";
import { inSameSubgroup } from "../../parties/membership.js";
import { Posture } from "../../units/fields.js";
import { isCreature, isPlayer } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { canAssist } from "../../units/reaction.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { castCheck, castsWhere, withTarget } from "../hooks.js";
import { SpellTarget } from "../targeting.js";

/** @param {Unit} unit */
export function creatureTypeOf(unit) {
  if (isCreature(unit)) return templateOf(unit).type;
  const ofForm = content.form(unit.get(Field.posture, Posture.Form))?.creatureType ?? 0;
  return ofForm > 0 ? ofForm : CreatureType.Humanoid;
}

/** @param {Cast} cast @param {Unit} target */
function checkSide({ caster, spell, plan: { aim } }, target) {
  if (aim === "enemy" && canHarm(caster, target)) return null;
  if (aim === "dead") return isAlive(target) ? CastFailure.TargetNotDead : null;
  if (!isAlive(target)) {
    return aim === "optional" || hasAttribute(spell, Attribute.MayTargetDead) ? null : CastFailure.TargetsDead;
  }
  if (aim === "enemy") return CastFailure.BadTargets;
  return aim === "friend" && !canAssist(caster, target) ? CastFailure.BadTargets : null;
}

/** @param {Cast} cast */
function checkKind({ caster, spell, begun, target }) {
  if (!target) return null;
  if (target === caster) return hasAttribute(spell, Attribute.ExcludesCaster) ? CastFailure.BadTargets : null;
  const types = spell.targetCreatureTypes;
  if (types && !maskHas(types, creatureTypeOf(target))) {
    return isPlayer(target) ? CastFailure.TargetIsPlayer : CastFailure.BadTargets;
  }
  if (spell.maxTargetLevel > 0 && target.level > spell.maxTargetLevel) return CastFailure.HighLevel;
  if (begun) return null;
  if (!isPlayer(target) && hasAttribute(spell, Attribute.OnlyOnPlayers)) return CastFailure.TargetNotPlayer;
  const mustBePeaceful = hasAttribute(spell, Attribute.OnlyPeacefulTargets);
  return mustBePeaceful && inCombat(target) ? CastFailure.TargetAffectingCombat : null;
}

const CHOOSY = [Attribute.ExcludesCaster, Attribute.OnlyOnPlayers, Attribute.OnlyPeacefulTargets];

castCheck((cast) => {
  const { target } = cast;
  if (target) return checkSide(cast, target);
  const { aim } = cast.plan;
  return aim && aim !== "optional" ? CastFailure.BadImplicitTargets : null;
});

castCheck(
  checkKind,
  castsWhere(
    ({ spell }) =>
      spell.targetCreatureTypes || spell.maxTargetLevel > 0 || CHOOSY.some((it) => hasAttribute(spell, it)),
  ),
);

castCheck(({ spell, targetItem, object, corpse }) => {
  if ((object && !object.exists) || (corpse && !corpse.exists)) return CastFailure.BadTargets;
  if (targetItem) return targetItem.exists && isCarried(targetItem) ? null : CastFailure.ItemGone;
  return spell.targetFlags & TargetFlags.Item && !object ? CastFailure.ItemNotFound : null;
}, "player");

for (const type of [SpellTarget.GameObject, SpellTarget.Locked]) {
  castCheck(({ object, targetItem }) => (object || targetItem ? null : CastFailure.BadTargets), withTarget(type));
}

castCheck(
  ({ caster, target }) =>
    !isPlayer(caster) || !target || inSameSubgroup(caster, target) ? null : CastFailure.TargetNotInParty,
  withTarget(SpellTarget.PartyMember),
);
