"use lean";
/** @import { Hook, Player, Unit } from "realmsmith/host" */
import { defineState, hook, now } from "realmsmith/host";
import { faces } from "../lib/geometry.js";
import { between } from "../lib/random.js";
import { sessionTimers } from "../lib/timers.js";
import { control, controlChanged } from "../units/control.js";
import { died } from "../units/life.js";
import { Hand, OFF_HAND_SHARE, sheet } from "../units/stats.js";
import { rollOutcome, swingMultiplier, swingTable } from "./attack-table.js";
import { deliver, newHit } from "./damage.js";
import { canHarm } from "./engagement.js";
import { inMeleeRange } from "./reach.js";

/** @typedef {{ attacker: Unit, victim: Unit, hand: number, held?: boolean }} Swing */
/** @typedef {"SMSG_ATTACKSWING_NOTINRANGE" | "SMSG_ATTACKSWING_BADFACING"} Obstacle */

const RETRY_DELAY = 200;
/** A held swing waits for resumeSwings, or at most this long. */
const HELD_DELAY = 10 * RETRY_DELAY;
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

/** A swing is due and in range. Cancelling makes it wait: a moment or, with `held` set, until resumeSwings.
 * Keyed by the attacker's kind. @type {Hook<Swing>} */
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

/** What held a unit's swings back may be over. They are tried when they would have been if they had never been held.
 * @param {Unit} unit */
export function resumeSwings(unit) {
  const { victim, readyAt } = melee(unit);
  if (!victim) return;
  for (let hand = Hand.Main; hand <= Hand.Off; hand++) {
    const left = readyAt[hand] <= now() ? unit.timeLeft(TIMERS[hand]) : null;
    if (left !== null && left > RETRY_DELAY) unit.after(TIMERS[hand], left % RETRY_DELAY);
  }
}

/** Tells a player what is in the way, once.
 * @param {Unit} attacker @param {Unit} victim */
function isObstructed(attacker, victim) {
  const inRange = inMeleeRange(attacker, victim);
  if (attacker.kind !== "player") return !inRange;
  const state = melee(attacker);
  const obstacle = inRange
    ? faces(attacker, victim)
      ? null
      : "SMSG_ATTACKSWING_BADFACING"
    : "SMSG_ATTACKSWING_NOTINRANGE";
  if (obstacle !== state.reported) {
    state.reported = obstacle;
    if (obstacle) /** @type {Player} */ (attacker).send(obstacle);
  }
  return obstacle !== null;
}

/** One blow with a weapon, apart from the timing of swings.
 * @param {Swing} swing */
export function strike({ attacker, victim, hand }) {
  const weapon = sheet(attacker).weapons[hand];
  if (!weapon) return;
  const hit = newHit("swing", attacker, victim, between(weapon.min, weapon.max), weapon.school);
  const facing = faces(victim, attacker);
  const outcome = rollOutcome(swingTable(attacker, victim, weapon, hand, facing));
  if (outcome !== "hit") {
    hit.outcome = outcome;
    hit.multiplier = swingMultiplier(outcome, attacker, victim, weapon);
  }
  if (!facing) hit.fromBehind = true;
  if (hand !== Hand.Main) hit.hand = hand;
  if (hand === Hand.Off) hit.coefficient = OFF_HAND_SHARE;
  deliver(hit);
}

/** The off hand follows the main one in, so it also starts when a weapon is taken up in mid-fight.
 * @param {Unit} attacker */
function wakeOffHand(attacker) {
  if (attacker.timeLeft(TIMERS[Hand.Off]) !== null) return;
  attacker.after(TIMERS[Hand.Off], Math.max(OFF_HAND_DELAY, melee(attacker).readyAt[Hand.Off] - now()));
}

/** @param {Unit} attacker @param {number} hand */
function swingIfAble(attacker, hand) {
  const state = melee(attacker);
  const { victim } = state;
  const { weapons } = sheet(attacker);
  const weapon = weapons[hand];
  if (!victim || !weapon) return;
  if (!canHarm(attacker, victim)) return stopAttack(attacker);
  const timer = TIMERS[hand];
  if (control(attacker).stunned) return attacker.after(timer, HELD_DELAY);
  if (isObstructed(attacker, victim)) return attacker.after(timer, RETRY_DELAY);
  /** @type {Swing} */
  const swing = { attacker, victim, hand };
  const { kind } = attacker;
  if (!swingDue.run(swing, kind)) return attacker.after(timer, swing.held ? HELD_DELAY : RETRY_DELAY);
  const { interval } = weapon;
  state.readyAt[hand] = now() + interval;
  attacker.after(timer, interval);
  if (hand === Hand.Main && weapons[Hand.Off]) wakeOffHand(attacker);
  swinging.run(swing, kind, strike);
}

sessionTimers("unit", {
  mainHandSwing: ({ self }) => swingIfAble(self, Hand.Main),
  offHandSwing: ({ self }) => swingIfAble(self, Hand.Off),
});

died.add(({ unit }) => stopAttack(unit));

controlChanged.add(({ unit }) => resumeSwings(unit));
