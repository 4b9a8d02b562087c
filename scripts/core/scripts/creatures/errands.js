// Moves that a script orders.
/** @import { Creature, Place } from "realmsmith/host" */
import { now } from "realmsmith/host";
import { mind } from "./mind.js";
import { canMove, hasArrived, travel } from "./motion.js";
import { pauseRoutine, resumeRoutine } from "./routine.js";

/** @param {Creature} creature @param {Place} place @param {boolean} run
 * @param {number} [speed] In place of its own. @returns {Promise<boolean>} Whether it got there. */
export async function runErrand(creature, place, run, speed) {
  const state = mind(creature);
  if (state.mode === "dead" || state.mode === "returning" || !canMove(creature)) return false;
  if (state.mode === "idle") state.held = true;
  pauseRoutine(creature);
  // The place may be another entity, which moves on or goes.
  const goal = { x: place.x, y: place.y, z: place.z };
  const options = { run, speed, facing: place.orientation };
  let endsAt;
  // A long way takes several legs. Whatever stops the creature changes errandEndsAt.
  do {
    const time = travel(creature, goal, options);
    endsAt = state.errandEndsAt = now() + time;
    state.chasedTo = null;
    await creature.wait(time);
  } while (state.errandEndsAt === endsAt && !hasArrived(creature, goal));
  return hasArrived(creature, goal);
}

/** @param {Creature} creature @param {boolean} run */
export async function goHome(creature, run) {
  const arrived = await runErrand(creature, mind(creature).home, run);
  mind(creature).held = false;
  resumeRoutine(creature);
  return arrived;
}
