// What a creature does when it is left alone: it patrols, strolls or stands. That costs one timer at most.
/** @import { Waypoint } from "realmsmith/content" */
/** @import { Creature, Hook } from "realmsmith/host" */
import { behaviour, content, hook } from "realmsmith/host";
import { emote } from "../chat/speech.js";
import { between } from "../lib/random.js";
import { SECOND } from "../lib/time.js";
import { castSpell } from "../spells/cast.js";
import { isAtLeisure, mind } from "./mind.js";
import { canMove, settingOut, travel } from "./motion.js";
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
  return (spawnOf(creature) ?? templateOf(creature)).waypoints;
}

/** @param {Creature} creature */
function strollRadius(creature) {
  return (
    mind(creature).routine?.radius ?? spawnOf(creature)?.wander ?? (templateOf(creature).wanders ? USUAL_STROLL : 0)
  );
}

/** @param {Creature} creature */
export function pauseRoutine(creature) {
  creature.stopTimer("stroll");
  creature.stopTimer("patrol");
}

/** @param {Creature} creature */
export function resumeRoutine(creature, delay = 0) {
  pauseRoutine(creature);
  if (!isAtLeisure(creature) || mind(creature).held) return;
  if (pathOf(creature).length > 0) creature.after("patrol", delay, "depart");
  else if (strollRadius(creature) > 0) creature.after("stroll", [delay, delay + LONGEST_REST]);
}

/** @param {Creature} creature @param {Waypoint} waypoint */
function depart(creature, { position, turns, orientation }) {
  if (!canMove(creature)) return creature.after("patrol", SHORTEST_REST, "depart");
  const time = travel(creature, position, turns ? { walk: true, facing: orientation } : { walk: true });
  creature.after("patrol", Math.max(time, SHORTEST_LEG), "arrive");
  settingOut.run({ creature, goal: position }, "patrol");
}

/** @param {Creature} creature @param {Waypoint} waypoint @param {Waypoint} next */
function arrive(creature, waypoint, next) {
  mind(creature).nextWaypoint++;
  if (waypoint.wait > 0) creature.after("patrol", waypoint.wait, "depart");
  else depart(creature, next);
  if (waypoint.emote) emote(creature, waypoint.emote);
  const spell = content.spell(waypoint.spell);
  if (spell) castSpell(creature, spell);
  waypointReached.run({ creature, waypoint });
}

behaviour("creature", null, {
  timers: {
    stroll({ self }) {
      const goal = self.world.randomPointNear(mind(self).home, Math.min(strollRadius(self), WIDEST_STROLL));
      const time = canMove(self) ? travel(self, goal, { walk: true }) : 0;
      self.after("stroll", time + between(SHORTEST_REST, LONGEST_REST));
      settingOut.run({ creature: self, goal }, "stroll");
    },
    patrol({ self, data: step }) {
      const path = pathOf(self);
      if (path.length === 0) return;
      const index = mind(self).nextWaypoint % path.length;
      if (step === "depart") depart(self, path[index]);
      else arrive(self, path[index], path[(index + 1) % path.length]);
    },
  },
});
