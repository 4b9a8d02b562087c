// Being carried along flight paths. A flight goes on over a change of map and after a logout.
/** @import { FlightPath } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */

import { content, defineState, events } from "realmsmith/host";
import { Field, SpellEffect, UnitFlags } from "realmsmith/protocol";
import { heartbeat } from "../character/heartbeat.js";
import { restoring } from "../character/lifecycle.js";
import { leaveCombat } from "../combat/engagement.js";
import { scriptCommand } from "../db-scripts/run.js";
import { nearest } from "../lib/geometry.js";
import { sessionTimers } from "../lib/timers.js";
import { teamOf } from "../social/teams.js";
import { AuraInterrupt } from "../spells/attributes.js";
import { interruptAuras } from "../spells/aura-interrupts.js";
import { dismount } from "../spells/auras/mount.js";
import { interruptCast } from "../spells/cast.js";
import { effects } from "../spells/hooks.js";
import { isPlayer } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { isFlying } from "./flying.js";

const FLIGHT_SPEED = 32;
/** What one spline can carry. */
const MOST_POINTS = 250;
/** Somebody who enters a world farther than this from its path was taken off it. */
const OFF_COURSE = 1000;

/** `paths` are those still to fly, the present one first. */
const flight = defineState("flight", { saved: true, initial: { paths: /** @type {number[]} */ ([]), mount: 0 } });

/** The creature that a player's team rides from a node, or 0.
 * @param {Player} player @param {number} id */
export function mountFrom(player, id) {
  const node = content.flightNode(id);
  return (teamOf(player) === "horde" ? node?.hordeMount : node?.allianceMount) ?? 0;
}

/** @param {Player} player */
function showFlight(player) {
  const { paths, mount } = flight(player);
  player.setFlag(Field.unitFlags, UnitFlags.TaxiFlight | UnitFlags.DisableMove, paths.length > 0);
  player.set(Field.mountDisplay, mount);
}

/** @param {Player} player */
function land(player) {
  Object.assign(flight(player), { paths: [], mount: 0 });
  player.stopTimer("flight");
  player.stopMoving();
  showFlight(player);
}

/** Flies the present path from one of its points, as far as that stays on this map.
 * @param {Player} player @param {number} first */
function flyFrom(player, first) {
  const state = flight(player);
  const points = content.flightPath(state.paths[0] ?? 0)?.points;
  if (!points) return land(player);
  if (first >= points.length) {
    state.paths = state.paths.slice(1);
    return flyFrom(player, 0);
  }
  const { map, position } = points[first];
  if (map !== player.world.map) return player.teleport({ map, x: position.x, y: position.y, z: position.z });
  const ahead = points.slice(first, first + MOST_POINTS);
  const border = ahead.findIndex((point) => point.map !== map);
  const stretch = (border < 0 ? ahead : ahead.slice(0, border)).map((point) => point.position);
  player.after(
    "flight",
    player.moveAlong(stretch, { run: true, fly: true, speed: FLIGHT_SPEED }),
    first + stretch.length,
  );
}

/** @param {Player} player @param {readonly FlightPath[]} paths Each begins where the last ends. */
export function takeOff(player, paths) {
  const node = content.flightNode(paths[0].from);
  const mount = mountFrom(player, paths[0].from) || node?.allianceMount || node?.hordeMount || 0;
  leaveCombat(player);
  interruptCast(player);
  dismount(player);
  interruptAuras(player, AuraInterrupt.Mounting);
  Object.assign(flight(player), { paths: paths.map(({ id }) => id), mount: content.creature(mount)?.displays[0] ?? 0 });
  showFlight(player);
  flyFrom(player, 0);
}

/** @param {Player} player */
function resume(player) {
  const points = [...(content.flightPath(flight(player).paths[0])?.points ?? [])];
  const here = points.filter(({ map }) => map === player.world.map);
  const closest = nearest(player, here, ({ position }) => position);
  if (closest && player.distanceTo(closest.position) < OFF_COURSE) flyFrom(player, points.indexOf(closest) + 1);
  else land(player);
}

/** A flight that a spell or a script gives, for nothing.
 * @param {Player} player @param {number} id */
export function sendFlying(player, id) {
  const path = content.flightPath(id);
  if (path && isAlive(player) && !isFlying(player)) takeOff(player, [path]);
}

effects.add(SpellEffect.SendTaxi, ({ target, effect }) => {
  if (isPlayer(target)) sendFlying(target, effect.misc);
});

scriptCommand("fly", ({ step, player }) => player && sendFlying(player, step.path));

restoring.add(({ player }) => {
  if (flight(player).paths.length > 0) showFlight(player);
});

events.playerEntered.add(({ player }) => {
  if (isFlying(player)) resume(player);
});

// A teleport within the map ends the spline, and raises no event.
heartbeat.add(({ player }) => {
  if (isFlying(player) && !player.isMoving && player.timeLeft("flight")) land(player);
});

died.add("player", ({ unit }) => {
  if (isPlayer(unit) && isFlying(unit)) land(unit);
});

sessionTimers("player", { flight: ({ self, data: next }) => flyFrom(self, next) });
