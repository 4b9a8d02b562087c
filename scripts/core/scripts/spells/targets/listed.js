// Target types that reach only the creatures that the spell's row lists.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */
/** @import { Filter } from "./area.js" */

import { CastFailure } from "realmsmith/protocol";
import { nearest } from "../../lib/geometry.js";
import { isCreature } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { castCheck, withTarget } from "../hooks.js";
import { SpellTarget, searchRange, targetType } from "../targeting.js";
import { aroundPlace, inCone } from "./area.js";
import { nearestListedObject } from "./objects.js";

/** @param {Spell} spell @param {Unit} unit */
function isListed(spell, unit) {
  return (
    isCreature(unit) &&
    spell.fixedTargets.some(({ creature, dead }) => creature === unit.entry && dead !== isAlive(unit))
  );
}

/** With no list, an area takes in everyone else. @type {Filter} */
const fitsArea = (caster, unit, { spell }) =>
  spell.fixedTargets.length > 0 ? isListed(spell, unit) : unit !== caster && isAlive(unit);

/** The one that the caster picked comes first, and will do if the spell lists none.
 * @param {Cast} cast */
function nearestListed({ caster, spell, target }) {
  if (target?.exists && (spell.fixedTargets.length === 0 || isListed(spell, target))) return target;
  const listed = caster.world.unitsNear(caster, searchRange(spell)).filter((unit) => isListed(spell, unit));
  return nearest(caster, listed, (unit) => unit);
}

targetType(SpellTarget.ListedAtSource, {}, aroundPlace(fitsArea));
targetType(SpellTarget.ListedAtDestination, {}, aroundPlace(fitsArea));
targetType(SpellTarget.ListedInCone, {}, inCone(fitsArea));

targetType(SpellTarget.ListedNearCaster, { aim: "optional" }, ({ cast, units }) => {
  const found = nearestListed(cast);
  if (found) units.push(found);
});

targetType(SpellTarget.PlaceOfListed, { place: true }, (selection) => {
  selection.place = (nearestListed(selection.cast) ?? nearestListedObject(selection.cast))?.position ?? null;
});

castCheck((cast) => {
  if (cast.triggered) return null;
  return nearestListed(cast) ? null : CastFailure.BadTargets;
}, withTarget(SpellTarget.ListedNearCaster));

for (const type of [SpellTarget.PlaceOfListed, SpellTarget.ListedObjectNearCaster]) {
  castCheck((cast) => {
    if (cast.triggered || cast.spell.fixedTargets.length === 0) return null;
    return nearestListed(cast) || nearestListedObject(cast) ? null : CastFailure.BadTargets;
  }, withTarget(type));
}
