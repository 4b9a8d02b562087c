// Runs a creature's `ai` rules. It hears of events after every pack's handlers, so those can add to it, call next()
// to act after it, or cancel() it.
"use lean";
/** @import { AIRule } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */
/** @import { Step } from "./plans.js" */
/** @import { Occasion } from "./registry.js" */
import { behavior, defineState, now } from "realmsmith/host";
import { melee } from "../../combat/melee.js";
import { meets } from "../../conditions/check.js";
import { clamp } from "../../lib/numbers.js";
import { chance, pick, rollIn } from "../../lib/random.js";
import { SECOND } from "../../lib/time.js";
import { playerBehind } from "../../units/masters.js";
import { templateApplied } from "../appearance.js";
import { isBusy } from "../casting.js";
import { returned } from "../evading.js";
import { creatureEvents, scriptKeys } from "../events.js";
import { fightBegan } from "../fighting.js";
import { mind, NEVER } from "../mind.js";
import { findTarget } from "../targets.js";
import { planOf, planOfKind } from "./plans.js";
import { aiActions } from "./registry.js";

const LAST_PHASE = 31;
/** How soon it looks again for what has not happened yet. */
const WATCH_EVERY = { fighting: SECOND / 2, idle: 2 * SECOND };
/** @type {Occasion} */
const NO_OCCASION = {};
/** @type {Step[]} */
const NO_STEPS = [];

/** `readyAt` is by the rule's place among the creature's. */
const progress = defineState("aiProgress", {
  initial: { phase: 0, phaseBeganAt: 0, readyAt: /** @type {number[]} */ ([]) },
});

/** @param {Step} step @param {number} phase */
function skips(step, phase) {
  return (step.skipPhases & (1 << phase)) !== 0;
}

/** @param {Creature} self @param {AIRule} rule @param {Unit | null} invoker @param {Occasion} occasion */
function act(self, rule, invoker, { sender }) {
  for (const action of rule.pickOne && rule.actions.length > 1 ? [pick(rule.actions)] : rule.actions) {
    if (!self.exists) return;
    const target = findTarget(self, action.target, { invoker, sender });
    aiActions.run({ self, action, target, invoker: invoker?.exists ? invoker : null }, action.type);
  }
}

/** @param {Creature} self @param {AIRule} rule @param {Unit | null} invoker @param {Occasion} occasion */
function runRule(self, rule, invoker, occasion) {
  creatureEvents.onRule.run({ self, rule, invoker }, scriptKeys(self), () => act(self, rule, invoker, occasion));
}

/** Runs a rule that is due and in its phase, if its event holds.
 * @param {Creature} self @param {Step} step @param {Occasion} occasion @returns {boolean} False if it is still due. */
function attempt(self, step, occasion) {
  const { rule, event } = step;
  const found = event.test ? event.test(self, rule, occasion) : true;
  if (!found) return false;
  const { casts } = step;
  // What it watches for will keep until it is free to cast.
  if ((casts && event.watched && isBusy(self, casts)) || playerBehind(self)) return false;
  const invoker = found === true ? (occasion.invoker ?? null) : found;
  if (rule.condition && !meets(playerBehind(invoker) ?? invoker ?? melee(self).victim, rule.condition, self))
    return false;
  progress(self).readyAt[step.index] = rule.repeats ? now() + rollIn(rule.repeat) : NEVER;
  if (chance(rule.chance)) runRule(self, rule, invoker, occasion);
  return true;
}

/** @param {Creature} self @param {Step[]} steps @param {Occasion} occasion
 * @returns {boolean} Whether some were due and none of them ran. */
function attemptAll(self, steps, occasion) {
  const state = progress(self);
  const { mode } = mind(self);
  const time = now();
  let { readyAt, phase } = state;
  let waiting = false;
  let ran = false;
  for (let i = 0, count = steps.length; i < count; i++) {
    const step = steps[i];
    if (readyAt[step.index] > time || step.skipPhases & (1 << phase)) continue;
    if (!attempt(self, step, occasion)) {
      waiting = true;
      continue;
    }
    if (!self.exists || mind(self).mode !== mode) return false;
    ({ readyAt, phase } = state);
    ran = true;
  }
  return waiting && !ran;
}

/** Tells a creature's rules of an event.
 * @param {Creature} self @param {AIRule["event"]} event @param {Occasion} occasion */
export function raise(self, event, occasion = NO_OCCASION) {
  const steps = self.exists && planOf(self)?.raised[event];
  if (steps) attemptAll(self, steps, occasion);
}

/** Sets the timer for when the next of the rules that it watches is due.
 * @param {Creature} self @param {number} retry How soon to look at one that is due already. */
function watchAgain(self, retry) {
  const steps = planOf(self)?.watched[mind(self).mode] ?? NO_STEPS;
  const { phase, readyAt } = progress(self);
  const time = now();
  let soonest = NEVER;
  for (let i = 0, count = steps.length; i < count; i++) {
    const step = steps[i];
    if (skips(step, phase)) continue;
    const ready = readyAt[step.index];
    const due = ready > time ? ready : time + retry;
    if (due < soonest) soonest = due;
  }
  if (soonest < NEVER) self.after("aiWatch", Math.max(soonest - time, Math.min(retry, WATCH_EVERY.fighting)));
}

/** Makes every rule ready again, as when a fight begins or is over. Only the plain timers run on.
 * @param {Creature} self */
function rearm(self) {
  const plan = planOf(self);
  if (!plan) return;
  const state = progress(self);
  state.phaseBeganAt = now();
  for (const { index, rule, event } of plan.steps) {
    const runsOn = event.timed && event.watched === "always" && index in state.readyAt;
    if (!runsOn) state.readyAt[index] = event.timed ? now() + rollIn(rule.first) : 0;
  }
  watchAgain(self, 0);
}

/** @param {Creature} self */
export function phaseOf(self) {
  return progress(self).phase;
}

/** A rule's delay stands still during the phases that it skips.
 * @param {Creature} self @param {number} phase */
export function setPhase(self, phase) {
  const state = progress(self);
  for (const step of planOf(self)?.steps ?? NO_STEPS) {
    if (skips(step, state.phase)) state.readyAt[step.index] += now() - state.phaseBeganAt;
  }
  state.phase = clamp(phase, 0, LAST_PHASE);
  state.phaseBeganAt = now();
  watchAgain(self, 0);
}

// On appearing, and when a reload has given it other rules.
templateApplied.add(({ creature }) => {
  const plan = planOf(creature);
  if (!plan) return;
  const state = progress(creature);
  if (state.readyAt.length === plan.steps.length) return watchAgain(creature, 0);
  state.readyAt = [];
  rearm(creature);
});

fightBegan.add(({ self }) => rearm(self));

returned.add(({ creature }) => creature.exists && rearm(creature));

behavior("creature", null, {
  timers: {
    aiWatch({ self }) {
      const { mode, bornAs } = mind(self);
      const waiting = attemptAll(self, planOfKind(bornAs)?.watched[mode] ?? NO_STEPS, NO_OCCASION);
      if (waiting && mode === "fighting") self.after("aiWatch", WATCH_EVERY.fighting);
      else if (self.exists) watchAgain(self, mode === "idle" ? WATCH_EVERY.idle : WATCH_EVERY.fighting);
    },
  },
});
