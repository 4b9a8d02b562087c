/** @import { Unit } from "realmsmith/host" */
import { home } from "../../character/home.js";
import { FULL_TURN, pointFrom } from "../../lib/geometry.js";
import { isPlayer } from "../../units/kinds.js";
import { SpellTarget, targetType } from "../targeting.js";

const PLACE = { place: true };
/** How far from the caster a place beside it is, where the effect has no radius. */
const BESIDE = 2;
/** In turns to the left of where the caster faces. */
const BEARINGS = [
  [SpellTarget.Front, 0],
  [SpellTarget.Leap, 0],
  [SpellTarget.FrontLeft, 1 / 8],
  [SpellTarget.MinionPlace, 1 / 8],
  [SpellTarget.Left, 2 / 8],
  [SpellTarget.BackLeft, 3 / 8],
  [SpellTarget.Back, 4 / 8],
  [SpellTarget.BackRight, 5 / 8],
  [SpellTarget.Right, 6 / 8],
  [SpellTarget.FrontRight, 7 / 8],
];

/** The furthest spot of ground in a direction, up to a distance, that no wall hides.
 * @param {Unit} unit @param {number} angle @param {number} distance */
export function groundTowards(unit, angle, distance) {
  const { world, orientation } = unit;
  for (let yards = distance; yards > 0; yards -= BESIDE) {
    const point = pointFrom(unit, angle, yards);
    const spot = { ...point, z: world.groundAt(point) ?? point.z, orientation };
    if (world.canSee(unit, spot)) return spot;
  }
  return unit.position;
}

for (const [type, turns] of BEARINGS) {
  targetType(type, PLACE, (selection) => {
    const { caster } = selection.cast;
    selection.place = groundTowards(caster, caster.orientation + turns * FULL_TURN, selection.effect.radius || BESIDE);
  });
}

targetType(SpellTarget.SourceAtCaster, PLACE, (selection) => {
  selection.place = selection.cast.origin ?? selection.cast.caster.position;
});

targetType(SpellTarget.DestinationAtCaster, PLACE, (selection) => {
  selection.place = selection.cast.origin ?? selection.cast.caster.position;
});

targetType(SpellTarget.DestinationAtEnemy, { aim: "enemy", harmful: true }, (selection) => {
  const { cast, effect, units } = selection;
  selection.place = cast.target?.position ?? null;
  if (cast.target && !effect.targetB) units.push(cast.target);
});

targetType(SpellTarget.DestinationAtTarget, { aim: "any", place: true }, (selection) => {
  selection.place = selection.cast.target?.position ?? null;
});

targetType(SpellTarget.Home, PLACE, (selection) => {
  const { caster } = selection.cast;
  selection.place = isPlayer(caster) ? { ...home(caster).place } : null;
});

targetType(SpellTarget.FixedPlace, PLACE, (selection) => {
  const [fixed] = selection.cast.spell.destination;
  const place = fixed && { ...fixed.position, map: fixed.map, orientation: fixed.orientation };
  selection.place = place ?? null;
});
