// Moving a creature over the ground, and round walls where there is terrain.
/** @import { Creature, Hook, Point } from "realmsmith/host" */

import { hook, now } from "realmsmith/host";
import { stopShort } from "../lib/geometry.js";
import { isCasting } from "../spells/cast.js";
import { castBegan } from "../spells/hooks.js";
import { control, controlChanged } from "../units/control.js";
import { isCreature } from "../units/kinds.js";
import { mind, unsettle } from "./mind.js";
import { CreatureRank, templateOf } from "./template.js";

const NEAR_ENOUGH = 1;
/** Below each share of its health, a creature runs at this share of its speed. */
const LIMPS = [
  { health: 0.06, pace: 0.5 },
  { health: 0.11, pace: 0.6 },
  { health: 0.16, pace: 0.7 },
];

/** A creature has started on a leg of its stroll, its patrol or a chase. Keyed by which.
 * @type {Hook<{ creature: Creature, goal: Point, time: number }>} */
export const settingOut = hook("creature.settingOut");

/** @param {Creature} creature */
export function canMove(creature) {
  return !control(creature).rooted && !isCasting(creature);
}

/** Height does not count, as the ground may lie above or below the goal.
 * @param {Point} at @param {Point} goal */
export function hasArrived(at, goal) {
  return Math.hypot(at.x - goal.x, at.y - goal.y) <= NEAR_ENOUGH;
}

/** How fast a creature runs in a fight, in which wounds slow all but bosses.
 * @param {Creature} creature */
export function fightingSpeed(creature) {
  const share = creature.health / creature.maxHealth;
  const limp = LIMPS.find(({ health }) => share < health);
  return creature.speed("run") * (limp && templateOf(creature).rank !== CreatureRank.Boss ? limp.pace : 1);
}

/** The way that a creature of its kind can take to a point, or null.
 * @param {Creature} creature @param {Point} goal @returns {Point[] | null} */
export function wayTo(creature, goal) {
  const { world } = creature;
  const { flies, swims, noWalking } = templateOf(creature).traits;
  if (noWalking && !flies && world.liquidAt(creature) && !world.liquidAt(goal)) return null;
  const path = flies && noWalking ? null : world.findPath(creature, goal);
  if (path) return path;
  return flies || (swims && world.liquidAt(goal) && world.canSee(creature, goal)) ? [goal] : null;
}

/** Sends a creature to a point. Where the terrain shows no way, it goes straight. A long way is cut short, so ask
 * hasArrived at its end.
 * @param {Creature} creature @param {Point} point @param {{ run?: boolean, speed?: number, facing?: number }} [options]
 * @returns {number} How long it takes. */
export function travel(creature, point, options) {
  const path = wayTo(creature, point) ?? [];
  const end = path.at(-1);
  // The last stretch to a point off the walkable ground is straight too.
  const stuck = !end || (hasArrived(creature, end) && !hasArrived(end, point));
  return creature.moveAlong(stuck ? [point] : path, options);
}

/** Sends a creature to a distance short of a unit.
 * @param {Creature} creature @param {Point} goal @param {number} gap @param {number} [speed]
 * @returns {boolean} Whether there is a way. */
export function approach(creature, goal, gap, speed) {
  const path = wayTo(creature, goal);
  if (!path?.length) return false;
  const time = creature.moveAlong(stopShort(creature, path, gap), { run: true, speed });
  settingOut.run({ creature, goal, time }, "chase");
  return true;
}

/** @param {Creature} creature */
export function halt(creature) {
  if (creature.isMoving) creature.stopMoving();
  const state = mind(creature);
  state.chasedTo = null;
  unsettle(creature);
  state.errandEndsAt = Math.min(state.errandEndsAt, now());
}

controlChanged.add("creature", ({ unit }) => {
  if (isCreature(unit) && control(unit).rooted) halt(unit);
});

castBegan.add("creature", ({ cast }) => {
  if (cast.castTime > 0 && isCreature(cast.caster)) halt(cast.caster);
});
