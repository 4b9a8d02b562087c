/** @import { Unit } from "realmsmith/host" */
import { home } from "../../character/home.js";
import { FULL_TURN, pointFrom } from "../../lib/geometry.js";
import { isPlayer } from "../../units/kinds.js";
import { SpellTarget, targetType } from "../targeting.js";

const PLACE = { place: true };
/** How far from the caster a place beside it is, where the effect has no radius. */
const BESIDE = 2;
const STEEPEST_STEP = 3;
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

/** How far one gets over the ground in a direction, up to a distance, before a wall, a cliff or a steep slope.
 * @param {Unit} unit @param {number} angle @param {number} distance */
export function groundTowards(unit, angle, distance) {
  const { world, orientation } = unit;
  const steps = Math.ceil(distance / BESIDE);
  // One who swims or falls has no ground to follow.
  const grounded = Math.abs((world.groundAt(unit) ?? Infinity) - unit.z) <= STEEPEST_STEP;
  let spot = unit.position;
  for (let step = 0; step < steps; step++) {
    const next = pointFrom(spot, angle, distance / steps);
    const z = grounded ? world.groundAt({ ...next, z: next.z + 1 }) : next.z;
    if (z === null || Math.abs(z - spot.z) > STEEPEST_STEP || !world.canSee(spot, { ...next, z })) break;
    spot = { ...spot, ...next, z };
  }
  return { x: spot.x, y: spot.y, z: spot.z, orientation };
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
