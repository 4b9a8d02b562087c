/** @import { Creature, Hook, Point } from "realmsmith/host" */
import { hook, now } from "realmsmith/host";
import { pointBetween } from "../lib/geometry.js";
import { isCasting } from "../spells/cast.js";
import { castBegan } from "../spells/hooks.js";
import { control, controlChanged } from "../units/control.js";
import { isCreature } from "../units/kinds.js";
import { mind } from "./mind.js";

const NEAR_ENOUGH = 1;

/** A creature has started on a leg of its stroll, its patrol or a chase. Keyed by which.
 * @type {Hook<{ creature: Creature, goal: Point }>} */
export const settingOut = hook("creature.settingOut");

/** @param {Creature} creature */
export function canMove(creature) {
  return !control(creature).rooted && !isCasting(creature);
}

/** Sends a creature to a point over the ground. Where the terrain shows no way, it goes straight.
 * @param {Creature} creature @param {Point} point @param {{ walk?: boolean, speed?: number, facing?: number }} [options]
 * @returns {number} How long it takes. */
export function travel(creature, point, options) {
  const path = creature.world.findPath(creature, point) ?? [];
  const end = path.at(-1);
  if (!end || Math.hypot(end.x - point.x, end.y - point.y) > NEAR_ENOUGH) path.push(point);
  return creature.moveAlong(path, options);
}

/** Sends a creature over the ground to a distance short of a unit.
 * @param {Creature} creature @param {Point} goal @param {number} gap @returns {boolean} Whether there is a way. */
export function approach(creature, goal, gap) {
  const path = creature.world.findPath(creature, goal);
  const end = path?.pop();
  if (!path || !end) return false;
  const corner = path.at(-1) ?? creature;
  const leg = Math.hypot(end.x - corner.x, end.y - corner.y, end.z - corner.z);
  path.push(leg > gap ? pointBetween(end, corner, gap / leg) : end);
  creature.moveAlong(path);
  settingOut.run({ creature, goal }, "chase");
  return true;
}

/** @param {Creature} creature */
export function halt(creature) {
  if (creature.isMoving) creature.stopMoving();
  const state = mind(creature);
  state.chasedTo = null;
  state.errandEndsAt = Math.min(state.errandEndsAt, now());
}

controlChanged.add(({ unit }) => {
  if (isCreature(unit) && control(unit).rooted) halt(unit);
});

castBegan.add(({ cast: { caster, castTime } }) => {
  if (castTime > 0 && isCreature(caster)) halt(caster);
});
