/** @import { Unit } from "realmsmith/host" */
/** @import { Selection } from "../targeting.js" */

import { canHarm } from "../../combat/engagement.js";
import { FULL_TURN, faces } from "../../lib/geometry.js";
import { inSameParty } from "../../parties/membership.js";
import { isAlive } from "../../units/life.js";
import { canAssist } from "../../units/reaction.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";
import { SpellTarget, targetType } from "../targeting.js";

const CONE = FULL_TURN / 3;

/** @param {(caster: Unit, unit: Unit) => boolean} accepts @returns {(selection: Selection) => void} */
function unitsAround(accepts) {
  return ({ cast, effect, center, units }) => {
    const most = cast.spell.maxTargets || Infinity;
    const radius = modifySpell(cast.caster, cast.spell, SpellMod.Radius, effect.radius);
    for (const unit of cast.caster.world.unitsNear(center, radius)) {
      if (units.length < most && isAlive(unit) && accepts(cast.caster, unit)) units.push(unit);
    }
  };
}

targetType(SpellTarget.EnemiesAtSource, { harmful: true }, unitsAround(canHarm));
targetType(SpellTarget.EnemiesAtDestination, { harmful: true }, unitsAround(canHarm));
targetType(
  SpellTarget.EnemiesInCone,
  { harmful: true },
  unitsAround((caster, unit) => faces(caster, unit, CONE) && canHarm(caster, unit)),
);
targetType(SpellTarget.FriendsAtSource, {}, unitsAround(canAssist));
targetType(SpellTarget.FriendsAtDestination, {}, unitsAround(canAssist));
targetType(SpellTarget.PartyAroundCaster, {}, unitsAround(inSameParty));
