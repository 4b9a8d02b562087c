// Where the units that others move are, between the server's reports.
/** @import { ActiveSpline, MovementInfo, Spline } from "realmsmith/protocol" */
/** @import { Entity } from "./entity.js" */
/** @import { Point } from "./geometry.js" */
import { MovementFlags, SplineFlags, SplineType } from "../net/world_gen.js";
import { bearing, blend, distance, distance3d } from "./geometry.js";

/** Moves an entity to where it should be at a time, and says whether it is still under way.
 * @typedef {(now: number) => boolean} Motion */

/** Players report twice a second. After this long without a word, one is taken to have stopped. */
const LONGEST_GUESS = 1500;
/** The gap between where a unit was drawn and where it turns out to be closes over this time. */
const CORRECTION_TIME = 250;
/** A greater gap, in yards, is a teleport. */
const LONGEST_CORRECTION = 12;

/** @param {Entity} entity @param {Point} reported @param {Motion} motion */
function begin(entity, reported, motion) {
  const began = performance.now();
  const isNear = distance(entity, reported) < LONGEST_CORRECTION;
  const [gapX, gapY] = isNear ? [entity.x - reported.x, entity.y - reported.y] : [0, 0];
  entity.motion = (now) => {
    const uncorrected = Math.max(0, 1 - Math.max(0, now - began) / CORRECTION_TIME);
    entity.moving = motion(now);
    entity.x += gapX * uncorrected;
    entity.y += gapY * uncorrected;
    return entity.moving || uncorrected > 0;
  };
  advance(entity, began);
}

/** @param {Entity} entity @param {number} now */
export function advance(entity, now) {
  if (entity.motion && !entity.motion(now)) entity.motion = null;
}

/** @param {Entity} entity @param {number} flags */
function speedOf({ speeds }, flags) {
  const backward = flags & MovementFlags.Backward;
  if (flags & MovementFlags.Swimming) return backward ? speeds.swimBack : speeds.swim;
  if (flags & MovementFlags.WalkMode) return speeds.walk;
  return backward ? speeds.runBack : speeds.run;
}

/** Carries a player on as its keys would. @param {Entity} entity @param {MovementInfo} info */
export function followReport(entity, { flags, position, orientation }) {
  const axis = (/** @type {number} */ plus, /** @type {number} */ minus) =>
    Math.sign(flags & plus) - Math.sign(flags & minus);
  const ahead = axis(MovementFlags.Forward, MovementFlags.Backward);
  const left = axis(MovementFlags.StrafeLeft, MovementFlags.StrafeRight);
  const turnRate = axis(MovementFlags.TurnLeft, MovementFlags.TurnRight) * entity.speeds.turn;
  const speed = ahead || left ? speedOf(entity, flags) : 0;
  const reportedAt = performance.now();
  begin(entity, position, (now) => {
    const seconds = Math.min(Math.max(0, now - reportedAt), LONGEST_GUESS) / 1000;
    const halfTurn = (turnRate * seconds) / 2;
    // One who turns while running follows an arc, whose chord this is.
    const yards = speed * seconds * (halfTurn ? Math.sin(halfTurn) / halfTurn : 1);
    const heading = orientation + Math.atan2(left, ahead) + halfTurn;
    entity.x = position.x + yards * Math.cos(heading);
    entity.y = position.y + yards * Math.sin(heading);
    entity.z = position.z;
    entity.facing = orientation + 2 * halfTurn;
    return speed > 0 && now - reportedAt < LONGEST_GUESS;
  });
}

/** @param {Entity} entity @param {Point[]} points With the start. @param {number} start @param {number} duration
 * @param {number | null} finalFacing @returns {Motion} */
function along(entity, points, start, duration, finalFacing) {
  const legs = points.slice(1).map((to, index) => ({ from: points[index], to, length: distance3d(points[index], to) }));
  const length = legs.reduce((sum, leg) => sum + leg.length, 0);
  return (now) => {
    const done = now >= start + duration;
    let left = done ? Infinity : (length * Math.max(0, now - start)) / duration;
    for (const { from, to, length } of legs) {
      const share = length > 0 ? Math.min(1, left / length) : 1;
      entity.x = blend(from.x, to.x, share);
      entity.y = blend(from.y, to.y, share);
      entity.z = blend(from.z, to.z, share);
      if (length > 0.1) entity.facing = bearing(from, to);
      left -= length;
      if (left < 0) break;
    }
    if (done && finalFacing !== null) entity.facing = finalFacing;
    return !done;
  };
}

/** @param {Spline} spline */
function waypoints({ start, points, destination, offsets }) {
  if (!destination) return points.length > 0 ? points : [start];
  const unpacked = offsets.map((packed) => ({
    x: destination.x - ((packed << 21) >> 21) / 4,
    y: destination.y - ((packed << 10) >> 21) / 4,
    z: destination.z - (packed >> 22) / 4,
  }));
  return [...unpacked, destination];
}

/** @param {Entity} entity @param {Spline} spline @param {Point | null} faced What it looks at in the end. */
export function followSpline(entity, spline, faced) {
  const points = [spline.start, ...waypoints(spline)];
  const towards = faced && bearing(points[points.length - 1], faced);
  const facing = spline.type === SplineType.FacingAngle ? spline.angle : towards;
  begin(entity, spline.start, along(entity, points, performance.now(), spline.duration, facing));
}

/** For a unit that has just come into view.
 * @param {Entity} entity @param {MovementInfo} info @param {ActiveSpline | null} spline */
export function arriveMoving(entity, info, spline) {
  entity.place(info.position, info.orientation);
  if (!spline) return followReport(entity, info);
  const facing = spline.flags & SplineFlags.FinalAngle ? spline.angle : null;
  // The first point only shapes the curve.
  const points = spline.points.slice(1);
  begin(entity, entity, along(entity, points, performance.now() - spline.elapsed, spline.duration, facing));
}
