/** @import { Creature, Unit } from "realmsmith/host" */
import { now } from "realmsmith/host";
import { meleeRange } from "../combat/reach.js";
import { control } from "../units/control.js";
import { mind } from "./mind.js";
import { approach, canMove, halt } from "./motion.js";

/** Shares of its range: it sets out when its victim is beyond the first, and stops at the second. */
const CHASE_BEYOND = 0.9;
const CHASE_TO = 0.55;
/** How far its victim must move for it to change course. */
const COURSE_TOLERANCE = 1.5;

/** One that fights from afar closes in only while a wall is in the way.
 * @param {Creature} creature @param {Unit} victim @param {number} standOff */
function wantedRange(creature, victim, standOff) {
  const reach = meleeRange(creature, victim);
  return standOff > reach && creature.world.canSee(creature, victim) ? standOff : reach;
}

/** Brings a creature within reach of its victim, or within the distance that it keeps.
 * @param {Creature} creature @param {Unit} victim */
export function chase(creature, victim) {
  const state = mind(creature);
  const { chasedTo, standOff } = state;
  if (creature.isMoving) {
    if (now() < state.errandEndsAt) return;
    if (chasedTo && standOff === 0 && victim.distanceTo(chasedTo) < COURSE_TOLERANCE) return;
  } else if (!control(creature).stunned) creature.face(creature.angleTo(victim), true);
  const range = wantedRange(creature, victim, standOff);
  if (!state.chases || creature.distanceTo(victim) <= range * CHASE_BEYOND) {
    state.cutOff = false;
    if (chasedTo) halt(creature);
  } else if (canMove(creature)) {
    state.chasedTo = victim.position;
    state.cutOff = !approach(creature, victim, range * CHASE_TO);
  }
}
