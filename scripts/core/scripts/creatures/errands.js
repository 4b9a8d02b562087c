// Moves that a script orders.
/** @import { Creature, Place } from "realmsmith/host" */
import { now } from "realmsmith/host";
import { mind } from "./mind.js";
import { canMove, travel } from "./motion.js";
import { pauseRoutine, resumeRoutine } from "./routine.js";

const ARRIVED_WITHIN = 1;

/** @param {Creature} creature @param {Place} place @param {boolean} run
 * @returns {Promise<boolean>} Whether it got there. */
export async function runErrand(creature, place, run) {
  const state = mind(creature);
  if (state.mode === "dead" || state.mode === "returning" || !canMove(creature)) return false;
  if (state.mode === "idle") state.held = true;
  pauseRoutine(creature);
  // The place may be another entity, which moves on or goes.
  const goal = { x: place.x, y: place.y, z: place.z };
  const time = travel(creature, goal, { walk: !run, facing: place.orientation });
  state.errandEndsAt = now() + time;
  state.chasedTo = null;
  await creature.wait(time);
  return creature.distanceTo(goal) < ARRIVED_WITHIN;
}

/** @param {Creature} creature @param {boolean} run */
export async function goHome(creature, run) {
  const arrived = await runErrand(creature, mind(creature).home, run);
  mind(creature).held = false;
  resumeRoutine(creature);
  return arrived;
}
