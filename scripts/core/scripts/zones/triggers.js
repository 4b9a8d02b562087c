// Places that do something when a player steps into them.
/** @import { AreaTrigger } from "realmsmith/content" */
/** @import { Hook, Player } from "realmsmith/host" */
import { content, defineState, events, hook, onMessage } from "realmsmith/host";
import { heartbeat, MOVED } from "../character/heartbeat.js";
import { isFlying } from "../travel/flying.js";
import { watchMovement } from "../units/watching.js";
import { applyTrigger } from "./trigger-effects.js";

/** @typedef {{ map: number, x: number, y: number, z: number, radius: number }} Sphere */

/** The client reports a trigger before it next reports its position. */
const LEEWAY = 5;

/** Keyed by the number of a client's trigger, or by the key of a sphere. */
export const triggerEvents = {
  /** A player has stepped in. Cancel to keep a client's `trigger` from sending it anywhere or counting for its quest.
   * @type {Hook<{ player: Player, trigger?: AreaTrigger }>} */
  onEnter: hook("areaTrigger.onEnter"),
  /** A player has stepped out.
   * @type {Hook<{ player: Player, trigger?: AreaTrigger }>} */
  onLeave: hook("areaTrigger.onLeave"),
};

/** By map, and then by key. @type {Map<number, Map<string, Sphere>>} */
const spheres = new Map();

/** By map, the triggers that packs have defined by name. @type {Record<number, AreaTrigger[]>} */
const named = {};

/** The keys of the triggers that a player is in. */
const presence = defineState("triggers", {
  initial: { spheres: /** @type {string[]} */ ([]), reported: /** @type {number[]} */ ([]) },
});

/** Has the server watch a sphere. The key that it returns stays the same over a reload.
 * @param {Sphere} sphere */
export function watchSphere({ map, x, y, z, radius }) {
  const key = `${map} ${x} ${y} ${z} ${radius}`;
  spheres.set(map, (spheres.get(map) ?? new Map()).set(key, { map, x, y, z, radius }));
  return key;
}

/** @param {Player} player @param {AreaTrigger} trigger */
export function isWithin(player, trigger, leeway = LEEWAY) {
  if (trigger.map !== player.world.map) return false;
  const { position, radius, size, orientation } = trigger;
  if (radius > 0) return player.distanceTo(position) <= radius + leeway;
  const [length, width, height] = size;
  const [north, west] = [player.x - position.x, player.y - position.y];
  const [cos, sin] = [Math.cos(orientation), Math.sin(orientation)];
  return (
    Math.abs(north * cos + west * sin) <= length / 2 + leeway &&
    Math.abs(west * cos - north * sin) <= width / 2 + leeway &&
    Math.abs(player.z - position.z) <= height / 2 + leeway
  );
}

/** @param {Player} player */
function checkSpheres(player) {
  const watched = spheres.get(player.world.map);
  if (!watched) return;
  const before = presence(player).spheres;
  const inside = [];
  for (const [key, sphere] of watched) if (player.distanceTo(sphere) <= sphere.radius) inside.push(key);
  presence(player).spheres = inside;
  for (const key of before) if (!inside.includes(key)) triggerEvents.onLeave.run({ player }, key);
  for (const key of inside) if (!before.includes(key)) triggerEvents.onEnter.run({ player }, key);
}

/** @param {Player} player */
function noteExits(player) {
  const state = presence(player);
  for (const id of state.reported) {
    const trigger = content.areaTrigger(id) ?? undefined;
    if (trigger && isWithin(player, trigger)) continue;
    state.reported = state.reported.filter((other) => other !== id);
    triggerEvents.onLeave.run({ player, trigger }, id);
  }
}

/** @param {Player} player @param {AreaTrigger} trigger */
function stepInto(player, trigger) {
  presence(player).reported = [...presence(player).reported, trigger.id];
  triggerEvents.onEnter.run({ player, trigger }, trigger.id, () => applyTrigger(player, trigger));
}

/** @param {number} map */
function namedOn(map) {
  named[map] ??= content.find("areaTriggersOnMap", map).filter(({ key }) => key !== "");
  return named[map];
}

/** The client reports neither what a pack has added nor leaving anything.
 * @param {Player} player */
function checkAll(player) {
  checkSpheres(player);
  noteExits(player);
  const triggers = namedOn(player.world.map);
  if (triggers.length === 0 || isFlying(player)) return;
  for (const trigger of triggers)
    if (isWithin(player, trigger, 0) && !presence(player).reported.includes(trigger.id)) stepInto(player, trigger);
}

/** @param {Player} player */
function startWatching(player) {
  const { map } = player.world;
  watchMovement(player, "triggers", spheres.has(map) || namedOn(map).length > 0);
  checkAll(player);
}

onMessage("CMSG_AREATRIGGER", ({ player, message }) => {
  const state = presence(player);
  const trigger = content.areaTrigger(message.trigger);
  if (!trigger || isFlying(player) || !isWithin(player, trigger)) return;
  // Somebody who was turned back may try again before the server has noticed that it stepped out.
  if (state.reported.includes(trigger.id)) {
    if (!triggerEvents.onEnter.has(trigger.id)) applyTrigger(player, trigger);
    return;
  }
  stepInto(player, trigger);
});

events.playerEntered.add(({ player }) => startWatching(player));
events.playerMoved.add(({ player }) => checkAll(player));

events.reloaded.add(({ world }) => {
  for (const player of world.players()) startWatching(player);
});

// A teleport is not a move, and moves are watched only where a pack has triggers.
heartbeat.add(MOVED, ({ player }) => checkAll(player));
