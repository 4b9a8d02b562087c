// Moves the character at once, and reports to the server as the game's own client does.
/** @import { Point } from "./geometry.js" */
import { send } from "../net/connection.js";
import { Field, MovementFlags, UnitFlags } from "../net/world_gen.js";
import { angleBetween, bearing, distance, distance3d } from "./geometry.js";
import { findPath, footing, hasTerrain, isWalledOff } from "./ground.js";
import { complain } from "./notices.js";
import { when, world } from "./world.js";

/** The goal may be an entity, and so may move.
 * @typedef {{ goal: Point, within: number, arrive?: () => void, plannedFor: Point | null, way: Point[] | null }} Errand */

const HEARTBEAT = 500;
/** A frame's walk is cut into strides of at most this many yards, so that none jumps a wall. */
const STRIDE = 0.4;
/** A smaller turn, in radians, waits for the next heartbeat. */
const NOTICEABLE_TURN = 0.15;
/** A goal that moves this many yards needs a new path. */
const REPLANNING_DISTANCE = 2;

export const walker = {
  /** Where the keys point. @type {number | null} */
  heading: null,
  /** @type {Errand | null} */
  errand: null,
  inControl: true,
};

let flags = 0;
let reported = { at: 0, facing: 0 };

when("cleared", () => {
  Object.assign(walker, { heading: null, errand: null, inControl: true });
  flags = 0;
});

export function movementInfo() {
  const { x, y, z, facing } = world.self;
  return { flags, time: performance.now(), position: { x, y, z }, orientation: facing };
}

/** @param {`MSG_MOVE_${"START_FORWARD" | "STOP" | "HEARTBEAT" | "SET_FACING" | "START_SWIM" | "STOP_SWIM"}`} name */
function report(name) {
  reported = { at: performance.now(), facing: world.self.facing };
  send(name, movementInfo());
}

/** @param {number} flag @param {boolean} isOn */
export function setMode(flag, isOn) {
  flags = isOn ? flags | flag : flags & ~flag;
  if (flags & MovementFlags.Root) stand();
}

function stand() {
  if (!(flags & MovementFlags.Forward)) return;
  flags &= ~MovementFlags.Forward;
  world.self.moving = false;
  report("MSG_MOVE_STOP");
}

/** Gives up any errand. */
export function halt() {
  walker.errand = null;
  stand();
}

/** @param {Point} point */
export function face(point) {
  if (flags & MovementFlags.Forward || distance(world.self, point) < 0.1) return;
  world.self.facing = bearing(world.self, point);
  if (angleBetween(world.self.facing, reported.facing) > NOTICEABLE_TURN) report("MSG_MOVE_SET_FACING");
}

/** @param {Point} goal @param {number} within Yards. @param {() => void} [arrive] */
export function walkTo(goal, within, arrive) {
  walker.errand = { goal, within, arrive, plannedFor: null, way: null };
  if (hasArrived(walker.errand)) finish(walker.errand);
}

/** Heights count only where they are known. @param {Errand} errand */
const hasArrived = ({ goal, within }) => (hasTerrain() ? distance3d : distance)(world.self, goal) <= within;

/** @param {Errand} errand */
function finish(errand) {
  halt();
  errand.arrive?.();
}

/** @param {Errand} errand */
async function plan(errand) {
  const { x, y, z } = errand.goal;
  const goal = { x, y, z };
  errand.plannedFor = goal;
  const way = hasTerrain() ? await findPath(world.self, goal) : [goal];
  if (errand.plannedFor !== goal || walker.errand !== errand) return;
  errand.way = way;
  if (way.length > 0) return;
  complain("There is no way there.");
  halt();
}

/** @param {Errand} errand @param {number} yards @returns {boolean} Whether the character moved. */
function strideOnErrand(errand, yards) {
  const { self } = world;
  if (!errand.plannedFor || distance(errand.plannedFor, errand.goal) > REPLANNING_DISTANCE) plan(errand);
  const waypoint = errand.way?.[0];
  if (hasArrived(errand) || errand.way?.length === 0) finish(errand);
  if (!waypoint || walker.errand !== errand) return false;
  const left = distance(self, waypoint);
  if (left > 0.01) self.facing = bearing(self, waypoint);
  // The path knows which storey it is on.
  if (hasTerrain()) self.z += (waypoint.z - self.z) * Math.min(1, yards / Math.max(left, yards));
  self.x += Math.min(left, yards) * Math.cos(self.facing);
  self.y += Math.min(left, yards) * Math.sin(self.facing);
  if (left <= yards) errand.way?.shift();
  return true;
}

/** Slides along a wall. @param {number} heading @param {number} yards */
function strideByKeys(heading, yards) {
  const { self } = world;
  const [north, west] = [yards * Math.cos(heading), yards * Math.sin(heading)];
  self.facing = heading;
  if (!isWalledOff(self, north, 0)) self.x += north;
  if (!isWalledOff(self, 0, west)) self.y += west;
  return true;
}

function canMove() {
  const { self } = world;
  const held = flags & MovementFlags.Root || self.get(Field.unitFlags) & (UnitFlags.Stunned | UnitFlags.TaxiFlight);
  return walker.inControl && !held && !self.isDead && !self.motion;
}

function keepToGround() {
  const { z, swimming } = footing(world.self);
  world.self.z = z;
  if (swimming === Boolean(flags & MovementFlags.Swimming)) return;
  flags ^= MovementFlags.Swimming;
  report(swimming ? "MSG_MOVE_START_SWIM" : "MSG_MOVE_STOP_SWIM");
}

/** @param {number} seconds Since the last frame. */
export function walk(seconds) {
  const { self } = world;
  if (walker.heading !== null) walker.errand = null;
  if (!canMove() || (walker.heading === null && !walker.errand)) return stand();

  let moved = false;
  for (
    let left = seconds * (flags & MovementFlags.Swimming ? self.speeds.swim : self.speeds.run);
    left > 0;
    left -= STRIDE
  ) {
    const yards = Math.min(left, STRIDE);
    if (walker.heading !== null) moved = strideByKeys(walker.heading, yards);
    else moved = walker.errand !== null && strideOnErrand(walker.errand, yards);
    if (!moved) return stand();
    keepToGround();
  }
  if (!moved) return;
  self.moving = true;
  if (!(flags & MovementFlags.Forward)) {
    flags |= MovementFlags.Forward;
    report("MSG_MOVE_START_FORWARD");
  } else if (angleBetween(self.facing, reported.facing) > NOTICEABLE_TURN) report("MSG_MOVE_SET_FACING");
  else if (performance.now() - reported.at >= HEARTBEAT) report("MSG_MOVE_HEARTBEAT");
}
