// What a creature does when it is left alone: it patrols, strolls or stands. That costs one timer at most.
/** @import { Waypoint } from "realmsmith/content" */
/** @import { Creature, Hook, Point } from "realmsmith/host" */
import { behavior, hook } from "realmsmith/host";
import { between } from "../lib/random.js";
import { SECOND } from "../lib/time.js";
import { isAtLeisure, mind } from "./mind.js";
import { canMove, halt, hasArrived, settingOut, travel, wayTo } from "./motion.js";
import { spawnOf, templateOf } from "./template.js";

const SHORTEST_REST = 4 * SECOND;
const LONGEST_REST = 14 * SECOND;
/** For a creature that has no spawn to say. */
const USUAL_STROLL = 5;
const WIDEST_STROLL = 100;
/** Keeps a path whose points lie on each other from being walked every tick. */
const SHORTEST_LEG = SECOND / 4;

/** A patrolling creature is at a point of its path. @type {Hook<{ creature: Creature, waypoint: Waypoint }>} */
export const waypointReached = hook("creature.waypointReached");

/** @param {Creature} creature */
function pathOf(creature) {
  if (mind(creature).routine?.patrols === false) return [];
  if (mind(creature).routine?.escorts) return templateOf(creature).escortPath;
  const own = spawnOf(creature)?.waypoints;
  // A spawn with no path stays off its kind's, until a script sends it along that.
  return own && (own.length > 0 || !mind(creature).routine) ? own : templateOf(creature).waypoints;
}

/** @param {Creature} creature */
function ownStrollRadius(creature) {
  return spawnOf(creature)?.wander ?? (templateOf(creature).wanders ? USUAL_STROLL : 0);
}

/** @param {Creature} creature */
function strollRadius(creature) {
  return Math.min(mind(creature).routine?.radius ?? ownStrollRadius(creature), WIDEST_STROLL);
}

/** @param {Creature} creature */
export function pauseRoutine(creature) {
  creature.stopTimer("stroll");
  creature.stopTimer("patrol");
}

/** @param {Creature} creature */
export function resumeRoutine(creature, delay = 0) {
  pauseRoutine(creature);
  const { held, patrolPaused } = mind(creature);
  if (!isAtLeisure(creature) || held || patrolPaused) return;
  if (pathOf(creature).length > 0) creature.after("patrol", delay, "depart");
  else if (strollRadius(creature) > 0) creature.after("stroll", [delay, delay + LONGEST_REST]);
}

/** @param {Creature} creature */
function restartRoutine(creature) {
  if (isAtLeisure(creature)) halt(creature);
  resumeRoutine(creature);
}

/** Puts another routine in place of a creature's own, and ends any errand's hold on it.
 * @param {Creature} creature @param {"idle" | "wander" | "waypoints" | "escort"} movement
 * @param {number} radius Of a stroll; 0 is as usual. @param {boolean} here It strolls about where it stands. */
export function setMovement(creature, movement, radius = 0, here = false) {
  const state = mind(creature);
  state.routine = {
    patrols: movement === "waypoints" || movement === "escort",
    escorts: movement === "escort",
    radius: movement === "wander" ? radius || ownStrollRadius(creature) || USUAL_STROLL : 0,
    centre: here ? creature.position : state.home,
  };
  state.held = state.patrolPaused = false;
  restartRoutine(creature);
}

/** From its next leg on, it runs its routine, or walks it again.
 * @param {Creature} creature @param {boolean} on */
export function setRunning(creature, on) {
  mind(creature).runs = on;
}

/** @param {Creature} creature @param {boolean} on */
export function pausePatrol(creature, on) {
  const state = mind(creature);
  state.patrolPaused = on;
  state.held &&= on;
  restartRoutine(creature);
}

/** Makes a patrolling creature stay longer where it is, or with a negative time less long.
 * @param {Creature} creature @param {number} time */
export function prolongWait(creature, time) {
  const left = creature.timeLeft("patrol");
  if (left === null) return;
  const waiting = creature.isMoving ? 0 : left;
  halt(creature);
  resumeRoutine(creature, Math.max(0, waiting + time));
}

/** Has a creature at leisure stop and stare at a point for a while.
 * @param {Creature} creature @param {Point} point @param {number} time */
export function distract(creature, point, time) {
  if (!isAtLeisure(creature) || !canMove(creature)) return;
  creature.after("lookBack", time);
  creature.face(creature.angleTo(point));
  resumeRoutine(creature, time);
}

/** @param {Creature} creature @param {Waypoint} waypoint */
function depart(creature, { position, turns, orientation }) {
  if (!canMove(creature)) return creature.after("patrol", SHORTEST_REST, "depart");
  const time = travel(creature, position, { run: mind(creature).runs, facing: turns ? orientation : undefined });
  creature.after("patrol", Math.max(time, SHORTEST_LEG), "arrive");
  settingOut.run({ creature, goal: position, time }, "patrol");
}

/** @param {Creature} creature @param {Waypoint} waypoint @param {Waypoint} next */
function arrive(creature, waypoint, next) {
  mind(creature).nextWaypoint++;
  if (waypoint.wait > 0) creature.after("patrol", waypoint.wait, "depart");
  else depart(creature, next);
  waypointReached.run({ creature, waypoint });
}

behavior("creature", null, {
  timers: {
    stroll({ self }) {
      const { routine, home, runs } = mind(self);
      const goal = self.world.randomPointNear(routine?.centre ?? home, strollRadius(self));
      const path = canMove(self) && wayTo(self, goal);
      const time = path ? self.moveAlong(path, { run: runs }) : 0;
      self.after("stroll", time + between(SHORTEST_REST, LONGEST_REST));
      if (path) settingOut.run({ creature: self, goal, time }, "stroll");
    },
    patrol({ self, data: step }) {
      const path = pathOf(self);
      if (path.length === 0) return;
      const index = mind(self).nextWaypoint % path.length;
      if (step === "depart" || !hasArrived(self, path[index].position)) depart(self, path[index]);
      else arrive(self, path[index], path[(index + 1) % path.length]);
    },
    lookBack({ self }) {
      const { home } = mind(self);
      if (isAtLeisure(self) && !self.isMoving && hasArrived(self, home)) self.face(home.orientation ?? 0);
    },
  },
});
