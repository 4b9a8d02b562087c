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

/** @param {Selection} selection @param {(link: Unit, others: Unit[]) => Unit | null} next */
function followChain({ cast, effect, units }, next) {
  const most = modifySpell(cast.caster, cast.spell, SpellMod.ChainTargets, effect.chainTargets);
  let link = cast.target;
  while (link) {
    units.push(link);
    if (units.length >= most) return;
    const from = link;
    const others = from.world
      .unitsNear(from, JUMP_RANGE)
      .filter((unit) => !units.includes(unit) && isExposed(cast, from, unit));
    link = next(link, others);
  }
}

targetType(SpellTarget.Enemy, { aim: "enemy", harmful: true }, (selection) => {
  followChain(selection, (link, others) => {
    const enemies = others.filter((unit) => canJumpTo(selection.cast, unit));
    return nearest(link, enemies, (unit) => unit);
  });
});

// It jumps to whoever lacks the most health.
targetType(SpellTarget.FriendChain, { aim: "friend" }, (selection) => {
  const { caster } = selection.cast;
  const lacking = (/** @type {Unit} */ unit) => unit.maxHealth - unit.health;
  followChain(selection, (_, others) => {
    const wounded = others.filter((unit) => isAlive(unit) && lacking(unit) > 0 && canAssist(caster, unit));
    return wounded.sort((a, b) => lacking(b) - lacking(a))[0] ?? null;
  });
});
