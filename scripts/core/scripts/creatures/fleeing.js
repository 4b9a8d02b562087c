// A creature that flees runs to a friend and brings it back, or else runs from its foe for a while.
/** @import { Creature, Unit } from "realmsmith/host" */
import { behavior, now } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { melee } from "../combat/melee.js";
import { nearest } from "../lib/geometry.js";
import { SECOND } from "../lib/time.js";
import { interruptCast } from "../spells/cast.js";
import { modified } from "../units/modifiers.js";
import { sheet } from "../units/stats.js";
import { fightBegan } from "./fighting.js";
import { callForHelp, helpersOf, isCoward, KIN_RADIUS } from "./help.js";
import { mind } from "./mind.js";
import { canMove, fightingSpeed, halt, wayTo } from "./motion.js";
import { panicStep } from "./panic.js";
import { isCritter, templateOf } from "./template.js";

const FRIEND_RADIUS = 30;
const PANIC_TIME = 7 * SECOND;
const CRITTER_PANIC_TIME = 30 * SECOND;

/** @param {Creature} self @param {Unit} foe */
function dashFrom(self, foe) {
  const time = panicStep(self, foe, self, fightingSpeed(self));
  self.after("flight", Math.min(time, mind(self).fleesUntil - now()), foe);
}

/** @param {Creature} self @returns {boolean} Whether it is free to. */
function turnTail(self) {
  const { mode, fleesUntil, takeovers } = mind(self);
  if (mode !== "fighting" || fleesUntil > 0 || takeovers.length > 0) return false;
  if (modified(sheet(self).modifiers, "cannotFlee") > 0) return false;
  interruptCast(self);
  halt(self);
  self.setGuid(Field.target, null);
  return true;
}

/** @param {Creature} self @param {Unit} foe */
function runAway(self, foe, time = PANIC_TIME) {
  if (!turnTail(self)) return;
  mind(self).fleesUntil = now() + time;
  dashFrom(self, foe);
}

/** @param {Creature} self */
export function flee(self) {
  const { victim } = melee(self);
  if (!victim?.exists) return;
  const friend = nearest(self, helpersOf(self, victim, FRIEND_RADIUS), (helper) => helper);
  const path = friend && wayTo(self, friend);
  if (!path) return runAway(self, victim);
  if (!turnTail(self)) return;
  const time = canMove(self) ? self.moveAlong(path, { run: true, speed: fightingSpeed(self) }) : PANIC_TIME;
  mind(self).fleesUntil = now() + time;
  self.after("flight", time, victim);
}

fightBegan.add(({ self, foe }) => {
  if (isCritter(self) && !templateOf(self).traits.passive) runAway(self, foe, CRITTER_PANIC_TIME);
  else if (mind(self).helping && isCoward(self)) runAway(self, foe);
});

behavior("creature", null, {
  timers: {
    flight({ self, data: foe }) {
      const state = mind(self);
      const free = state.mode === "fighting" && state.takeovers.length === 0;
      if (free && foe.exists && now() < state.fleesUntil) return dashFrom(self, foe);
      state.fleesUntil = 0;
      if (!free) return;
      halt(self);
      self.setGuid(Field.target, melee(self).victim);
      callForHelp(self, KIN_RADIUS);
    },
  },
});
