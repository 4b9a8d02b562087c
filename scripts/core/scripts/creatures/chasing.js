/** @import { Creature, Unit } from "realmsmith/host" */
import { now } from "realmsmith/host";
import { meleeRange } from "../combat/reach.js";
import { pointFrom } from "../lib/geometry.js";
import { control } from "../units/control.js";
import { mind, UNSETTLED, unsettle } from "./mind.js";
import { approach, canMove, fightingSpeed, halt } from "./motion.js";

/** Shares of its range: it sets out when its victim is beyond the first, and stops at the second. */
const CHASE_BEYOND = 0.9;
const CHASE_TO = 0.55;
/** How far its victim must move for it to change course. */
const COURSE_TOLERANCE = 1.5;

/** Changes how a creature goes after its victim.
 * @param {Creature} creature @param {{ chases?: boolean, standOff?: number, side?: number, castsFrom?: number }} stance */
export function setStance(creature, stance) {
  Object.assign(mind(creature), stance);
  unsettle(creature);
}

/** Whether the way that it has taken, or has failed to find, is still the answer.
 * @param {Creature} creature @param {Unit} victim */
function isOnCourse(creature, victim) {
  const { chasedTo, chaseSpeed, cutOffAt } = mind(creature);
  if (!chasedTo || victim.distanceTo(chasedTo) >= COURSE_TOLERANCE) return false;
  return creature.isMoving ? chaseSpeed === fightingSpeed(creature) : cutOffAt > 0;
}

/** @param {Creature} creature @param {Unit} victim @param {number} range */
function setOut(creature, victim, range) {
  const state = mind(creature);
  state.chaseSpeed = fightingSpeed(creature);
  const goal = state.side ? pointFrom(victim, victim.orientation + state.side, range * CHASE_TO) : victim;
  const found = approach(creature, goal, state.side ? 0 : range * CHASE_TO, state.chaseSpeed);
  if (!found) halt(creature);
  state.chasedTo = victim.exists ? victim.position : null;
  state.cutOffAt = found ? 0 : state.cutOffAt || now();
}

/** Brings a creature within reach of its victim, or within the distance that it keeps, with no wall between them.
 * @param {Creature} creature @param {Unit} victim */
export function chase(creature, victim) {
  const state = mind(creature);
  const distance = creature.distanceTo(victim);
  if (distance === state.settledAt || now() < state.errandEndsAt) return;
  state.settledAt = UNSETTLED;
  const reach = meleeRange(creature, victim);
  const range = Math.max(reach, state.standOff, state.castsFrom);
  const near = distance <= range * CHASE_BEYOND;
  const hidden = (near || range > reach) && !creature.world.canSee(creature, victim);
  if (!state.chases || (near && !hidden)) {
    if (state.chasedTo) halt(creature);
    if (!control(creature).stunned) creature.face(creature.angleTo(victim), true);
    state.cutOffAt = 0;
    state.settledAt = distance;
  } else if (canMove(creature) && !isOnCourse(creature, victim)) setOut(creature, victim, hidden ? reach : range);
}
