// A creature that flees runs to a friend and brings it back, or else runs from its victim for a while.
/** @import { Creature, Unit } from "realmsmith/host" */
import { behaviour, now } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { melee } from "../combat/melee.js";
import { nearest, pointFrom } from "../lib/geometry.js";
import { between } from "../lib/random.js";
import { SECOND } from "../lib/time.js";
import { interruptCast } from "../spells/cast.js";
import { modified } from "../units/modifiers.js";
import { sheet } from "../units/stats.js";
import { callForHelp, helpersOf, KIN_RADIUS } from "./help.js";
import { mind } from "./mind.js";
import { canMove, halt, travel } from "./motion.js";

const FRIEND_RADIUS = 30;
const PANIC_TIME = 7 * SECOND;
/** Of its running speed. */
const WOUNDED_PACE = 2 / 3;
const DASH = { length: 10, scatter: 4, swerve: Math.PI / 4, shortest: SECOND / 2 };

/** @param {Creature} self */
function limping(self) {
  return { speed: self.speed("run") * WOUNDED_PACE };
}

/** @param {Creature} self @param {Unit} threat */
function dashFrom(self, threat) {
  const away = pointFrom(self, threat.angleTo(self) + between(-DASH.swerve, DASH.swerve), DASH.length);
  const goal = self.world.randomPointNear(away, DASH.scatter);
  const time = canMove(self) && self.world.findPath(self, goal) ? travel(self, goal, limping(self)) : 0;
  self.after("flight", Math.min(Math.max(time, DASH.shortest), mind(self).fleesUntil - now()));
}

/** @param {Creature} self */
export function flee(self) {
  const state = mind(self);
  const { victim } = melee(self);
  if (!victim?.exists || state.fleesUntil > 0 || state.takeovers.length > 0) return;
  if (modified(sheet(self).modifiers, "cannotFlee") > 0) return;
  interruptCast(self);
  halt(self);
  self.setGuid(Field.target, null);
  const friend = canMove(self) && nearest(self, helpersOf(self, victim, FRIEND_RADIUS), (helper) => helper);
  const time = friend ? travel(self, friend.position, limping(self)) : PANIC_TIME;
  state.fleesUntil = now() + time;
  if (friend) self.after("flight", time);
  else dashFrom(self, victim);
}

behaviour("creature", null, {
  timers: {
    flight({ self }) {
      const state = mind(self);
      const { victim } = melee(self);
      const free = state.mode === "fighting" && state.takeovers.length === 0;
      if (free && victim?.exists && now() < state.fleesUntil) return dashFrom(self, victim);
      state.fleesUntil = 0;
      if (!free) return;
      halt(self);
      if (victim?.exists) self.setGuid(Field.target, victim);
      callForHelp(self, KIN_RADIUS);
    },
  },
});
