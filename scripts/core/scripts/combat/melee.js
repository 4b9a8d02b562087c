/** @import { Hook, Unit } from "realmsmith/host" */
import { defineState, hook, now } from "realmsmith/host";
import { faces } from "../lib/geometry.js";
import { between } from "../lib/random.js";
import { sessionTimers } from "../lib/timers.js";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { Hand, OFF_HAND_SHARE, sheet } from "../units/stats.js";
import { rollOutcome, swingMultiplier, swingTable } from "./attack-table.js";
import { deliver, hitResolved, newHit } from "./damage.js";
import { canHarm } from "./engagement.js";
import { inMeleeRange } from "./reach.js";

/** @typedef {{ attacker: Unit, victim: Unit, hand: number }} Swing */
/** @typedef {"SMSG_ATTACKSWING_NOTINRANGE" | "SMSG_ATTACKSWING_BADFACING"} Obstacle */

const RETRY_DELAY = 200;
/** Keeps the two hands from striking in the same instant. */
const OFF_HAND_DELAY = 200;
/** By Hand. */
const TIMERS = ["mainHandSwing", "offHandSwing"];

export const melee = defineState("melee", {
  initial: {
    victim: /** @type {Unit | null} */ (null),
    /** By Hand. */
    readyAt: [0, 0],
    reported: /** @type {Obstacle | null} */ (null),
  },
});

/** A swing is due and in range. Cancelling makes it wait. Keyed by the attacker's kind. @type {Hook<Swing>} */
export const swingDue = hook("melee.due");
/** A swing happens. Cancelling puts something else in its place. @type {Hook<Swing>} */
export const swinging = hook("melee.swinging");
/** A unit no longer attacks. @type {Hook<{ attacker: Unit }>} */
export const attackStopped = hook("melee.stopped");

/** Starts swinging at a victim, or turns to a new one.
 * @param {Unit} attacker @param {Unit} victim */
export function startAttack(attacker, victim) {
  const state = melee(attacker);
  if (state.victim === victim) return;
  state.victim = victim;
  state.reported = null;
  attacker.broadcast("SMSG_ATTACKSTART", { attacker, victim }, victim);
  attacker.after(TIMERS[Hand.Main], Math.max(0, state.readyAt[Hand.Main] - now()));
}

/** @param {Unit} attacker */
export function stopAttack(attacker) {
  const state = melee(attacker);
  if (!state.victim) return;
  const victim = state.victim.exists ? state.victim : null;
  state.victim = null;
  for (const timer of TIMERS) attacker.stopTimer(timer);
  attacker.broadcast("SMSG_ATTACKSTOP", { attacker, victim }, victim);
  attackStopped.run({ attacker });
}

/** Moves a hand's next swing.
 * @param {Unit} unit @param {number} hand @param {number} delay From now. */
export function rescheduleSwing(unit, hand, delay) {
  melee(unit).readyAt[hand] = now() + delay;
  if (unit.timeLeft(TIMERS[hand]) !== null) unit.after(TIMERS[hand], delay);
}

/** @param {Unit} attacker @param {Unit} victim @returns {Obstacle | null} */
function findObstacle(attacker, victim) {
  if (!inMeleeRange(attacker, victim)) return "SMSG_ATTACKSWING_NOTINRANGE";
  return isPlayer(attacker) && !faces(attacker, victim) ? "SMSG_ATTACKSWING_BADFACING" : null;
}

/** Tells a player what is in the way, once.
 * @param {Unit} attacker @param {Unit} victim */
function isObstructed(attacker, victim) {
  const state = melee(attacker);
  const obstacle = findObstacle(attacker, victim);
  if (obstacle && obstacle !== state.reported && isPlayer(attacker)) attacker.send(obstacle);
  state.reported = obstacle;
  return obstacle !== null;
}

/** One blow with a weapon, apart from the timing of swings.
 * @param {Swing} swing */
export function strike({ attacker, victim, hand }) {
  const weapon = sheet(attacker).weapons[hand];
  if (!weapon) return;
  const hit = newHit("swing", attacker, victim, between(weapon.min, weapon.max), weapon.school);
  hit.outcome = rollOutcome(swingTable(attacker, victim, weapon, hand));
  hit.multiplier = swingMultiplier(hit.outcome, attacker, victim, weapon);
  hit.hand = hand;
  if (hand === Hand.Off) hit.coefficient = OFF_HAND_SHARE;
  deliver(hit);
}

/** The off hand follows the main one in, so it also starts when a weapon is taken up in mid-fight.
 * @param {Unit} attacker */
function wakeOffHand(attacker) {
  if (!sheet(attacker).weapons[Hand.Off] || attacker.timeLeft(TIMERS[Hand.Off]) !== null) return;
  attacker.after(TIMERS[Hand.Off], Math.max(OFF_HAND_DELAY, melee(attacker).readyAt[Hand.Off] - now()));
}

/** @param {Unit} attacker @param {number} hand */
function swingIfAble(attacker, hand) {
  const state = melee(attacker);
  const { victim } = state;
  const weapon = sheet(attacker).weapons[hand];
  if (!victim || !weapon) return;
  if (!canHarm(attacker, victim)) return stopAttack(attacker);
  const swing = { attacker, victim, hand };
  if (control(attacker).stunned || isObstructed(attacker, victim) || !swingDue.run(swing, attacker.kind)) {
    return attacker.after(TIMERS[hand], RETRY_DELAY);
  }
  state.readyAt[hand] = now() + weapon.interval;
  attacker.after(TIMERS[hand], weapon.interval);
  if (hand === Hand.Main) wakeOffHand(attacker);
  swinging.run(swing, attacker.kind, strike);
}

sessionTimers("unit", {
  mainHandSwing: ({ self }) => swingIfAble(self, Hand.Main),
  offHandSwing: ({ self }) => swingIfAble(self, Hand.Off),
});

died.add(({ unit }) => stopAttack(unit));

hitResolved.add(({ attacker, target }) => {
  if (attacker && !isAlive(target) && melee(attacker).victim === target) stopAttack(attacker);
});
