// Where a minion goes when it has nobody to attack.
/** @import { Creature, Place, Point, Unit } from "realmsmith/host" */

import { MovementFlags } from "realmsmith/protocol";
import { inCombat } from "../combat/engagement.js";
import { canMove, travel } from "../creatures/motion.js";
import { FULL_TURN, pointFrom } from "../lib/geometry.js";
import { SECOND } from "../lib/time.js";
import { isPlayer } from "../units/kinds.js";
import { minionsOf } from "../units/masters.js";
import { duty } from "./minions.js";
import { orders } from "./orders.js";

const FOLLOWING_DISTANCE = 2;
/** Turns to the left of where the master faces: the pet's side, a critter's, and the step from one guardian to the next. */
const BEARING = { pet: 1 / 4, critter: 1 / 2, step: 1 / 12 };
const CLOSE_ENOUGH = 2;
/** It aims for where a running master will be after this long, so that it does not keep stopping. */
const LEAD = 0.75 * SECOND;
/** Of its master's speed, for as long as it lags by more than some yards. */
const CATCHING_UP = { beyond: 10, pace: 1.15 };

/** @param {Unit} master @param {number} turns @param {Point} origin @returns {Place} */
function spotBeside(master, turns, origin = master) {
  const spot = pointFrom(origin, master.orientation + turns * FULL_TURN, FOLLOWING_DISTANCE);
  const placed = { ...spot, z: master.world.groundAt(spot) ?? spot.z };
  const reachable = Math.abs(placed.z - master.z) <= FOLLOWING_DISTANCE * 2 && master.world.canSee(master, placed);
  return reachable ? placed : master.position;
}

/** @param {Unit} master */
export function petSpot(master) {
  return spotBeside(master, BEARING.pet);
}

/** @param {Creature} minion @param {Unit} master */
function bearingOf(minion, master) {
  const { role } = duty(minion);
  if (role === "critter") return BEARING.critter;
  return role === "pet" ? BEARING.pet : BEARING.pet + BEARING.step * (1 + minionsOf(master).indexOf(minion));
}

/** @param {Creature} minion @param {Unit} master */
function paceOf(minion, master) {
  const own = minion.speed("run");
  if (inCombat(minion)) return own;
  return Math.max(own, master.speed("run") * (minion.distanceTo(master) > CATCHING_UP.beyond ? CATCHING_UP.pace : 1));
}

/** Takes a minion to its post, or to its master's side.
 * @param {Creature} minion @param {Unit} master @returns {boolean} Whether it is there. */
export function keepStation(minion, master) {
  const { post } = orders(minion);
  const near = minion.distanceTo(post ?? master) <= (post ? 0 : FOLLOWING_DISTANCE) + CLOSE_ENOUGH;
  if (near && (post || !master.isMoving)) return true;
  if (!canMove(minion)) return near;
  const lead = master.movementFlags & MovementFlags.Forward ? (master.speed("run") * LEAD) / SECOND : 0;
  const goal = post ?? spotBeside(master, bearingOf(minion, master), pointFrom(master, master.orientation, lead));
  const strolls = near && !isPlayer(master) && !inCombat(master);
  travel(minion, goal, strolls ? {} : { run: true, speed: paceOf(minion, master), facing: master.orientation });
  return near;
}
