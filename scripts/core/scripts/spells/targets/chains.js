/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */
/** @import { Selection } from "../targeting.js" */

import { canHarm } from "../../combat/engagement.js";
import { inMeleeRange } from "../../combat/reach.js";
import { faces, nearest } from "../../lib/geometry.js";
import { isAlive } from "../../units/life.js";
import { canAssist } from "../../units/reaction.js";
import { detectionRange } from "../auras/stealth.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";
import { SpellTarget, targetType } from "../targeting.js";
import { isExposed } from "./area.js";

const JUMP_RANGE = 10;

/** A melee chain, such as a cleave, stays in front of the caster and within reach.
 * @param {Cast} cast @param {Unit} unit */
function canJumpTo({ caster, spell }, unit) {
  if (!canHarm(caster, unit) || caster.distanceTo(unit) > detectionRange(caster, unit)) return false;
  return !spell.meleeRange || (inMeleeRange(caster, unit) && faces(caster, unit));
}

/** @param {Cast} cast @param {Unit} link @param {Unit[]} reached */
function unitsToJumpTo(cast, link, reached) {
  return link.world
    .unitsNear(link, JUMP_RANGE)
    .filter((unit) => !reached.includes(unit) && isExposed(cast, link, unit));
}

/** @param {Selection} selection @param {(cast: Cast, link: Unit, others: Unit[]) => Unit | null} next */
function followChain({ cast, effect, units }, next) {
  const most = modifySpell(cast.caster, cast.spell, SpellMod.ChainTargets, effect.chainTargets);
  let link = cast.target;
  while (link) {
    units.push(link);
    if (units.length >= most) return;
    link = next(cast, link, unitsToJumpTo(cast, link, units));
  }
}

/** @param {Cast} cast @param {Unit} link @param {Unit[]} others */
function nearestEnemy(cast, link, others) {
  const enemies = others.filter((unit) => canJumpTo(cast, unit));
  return nearest(link, enemies, (unit) => unit);
}

/** @param {Cast} cast @param {Unit} _link @param {Unit[]} others */
function mostWounded({ caster }, _link, others) {
  const lacking = (/** @type {Unit} */ unit) => unit.maxHealth - unit.health;
  const wounded = others.filter((unit) => isAlive(unit) && lacking(unit) > 0 && canAssist(caster, unit));
  return wounded.sort((a, b) => lacking(b) - lacking(a))[0] ?? null;
}

targetType(SpellTarget.Enemy, { aim: "enemy", harmful: true }, (selection) => followChain(selection, nearestEnemy));
targetType(SpellTarget.FriendChain, { aim: "friend" }, (selection) => followChain(selection, mostWounded));
