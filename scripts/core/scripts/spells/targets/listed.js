// Target types that reach only the creatures that the spell's row lists.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "../hooks.js" */
/** @import { Filter } from "./area.js" */
import { CastFailure } from "realmsmith/protocol";
import { nearest } from "../../lib/geometry.js";
import { isCreature } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { castCheck } from "../hooks.js";
import { SpellTarget, targetType } from "../targeting.js";
import { aroundPlace, inCone } from "./area.js";

/** For a spell with no range of its own. */
const USUAL_RANGE = 30;
const LONGEST_RANGE = 200;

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

/** @param {Cast} cast */
function nearestListed({ caster, spell }) {
  const near = caster.world.unitsNear(caster, Math.min(spell.maxRange || USUAL_RANGE, LONGEST_RANGE));
  const listed = near.filter((unit) => isListed(spell, unit));
  return nearest(caster, listed, (unit) => unit);
}

targetType(SpellTarget.ListedAtSource, {}, aroundPlace(fitsArea));
targetType(SpellTarget.ListedAtDestination, {}, aroundPlace(fitsArea));
targetType(SpellTarget.ListedInCone, {}, inCone(fitsArea));

targetType(SpellTarget.ListedNearCaster, {}, ({ cast, units }) => {
  const found = nearestListed(cast);
  if (found) units.push(found);
});

targetType(SpellTarget.PlaceOfListed, { place: true }, (selection) => {
  selection.place = nearestListed(selection.cast)?.position ?? null;
});

castCheck((cast) => {
  const { spell, triggered } = cast;
  if (triggered || spell.fixedTargets.length === 0) return null;
  const needsOne = spell.effects.some(({ targetA }) => targetA === SpellTarget.ListedNearCaster);
  return needsOne && !nearestListed(cast) ? CastFailure.BadTargets : null;
});
