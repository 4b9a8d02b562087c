/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */

import { canHarm } from "../../combat/engagement.js";
import { inMeleeRange } from "../../combat/reach.js";
import { faces, nearest } from "../../lib/geometry.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";
import { SpellTarget, targetType } from "../targeting.js";

const JUMP_RANGE = 10;

/** A melee chain, such as a cleave, stays in front of the caster and within reach.
 * @param {Cast} cast @param {Unit} unit */
function canJumpTo({ caster, spell }, unit) {
  return canHarm(caster, unit) && (!spell.meleeRange || (inMeleeRange(caster, unit) && faces(caster, unit)));
}

targetType(SpellTarget.Enemy, { aim: "enemy", harmful: true }, ({ cast, effect, units }) => {
  const most = modifySpell(cast.caster, cast.spell, SpellMod.ChainTargets, effect.chainTargets);
  let link = cast.target;
  while (link) {
    units.push(link);
    if (units.length >= most) return;
    const others = link.world
      .unitsNear(link, JUMP_RANGE)
      .filter((unit) => !units.includes(unit) && canJumpTo(cast, unit));
    link = nearest(link, others, (unit) => unit);
  }
});
