// What appears where. A spawn has an entity while its cell is awake, unless it waits to respawn or is held back.
/** @import { Spawn } from "realmsmith/content" */
/** @import { Entity, Hook, World } from "realmsmith/host" */
import { behavior, content, defineState, events, hook, now } from "realmsmith/host";
import { inCombat } from "../combat/engagement.js";
import { createCreature } from "../creatures/creation.js";
import { returned } from "../creatures/evading.js";
import { spawnOf } from "../creatures/template.js";
import { roll } from "../lib/random.js";
import { SECOND } from "../lib/time.js";
import { createGameObject } from "../objects/creation.js";
import { isCreature } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { departing, despawn, removeEntity } from "../units/removal.js";

const RETIRE_RETRY = 30 * SECOND;

/** A spawn is about to appear. Cancelling holds it back. @type {Hook<{ world: World, spawn: Spawn }>} */
export const spawning = hook("spawn.spawning");
/** A spawn has waited its time, and is about to be filled if a player is near. @type {Hook<{ world: World, spawn: Spawn }>} */
export const respawnDue = hook("spawn.respawnDue");

/** When each spawn that waits comes back, by the clock, so that the wait goes on while the server is down. */
const respawns = defineState("respawns", { saved: true, initial: { at: /** @type {Record<number, number>} */ ({}) } });
const withdrawal = defineState("withdrawal", { initial: { underWay: false, barred: false } });

/** @param {World} world @param {number} spawnId */
export function awaitsRespawn(world, spawnId) {
  return world.timeLeft(`respawn#${spawnId}`) !== null;
}

/** Has a spawn wait, whatever it waited for before.
 * @param {World} world @param {number} spawnId @param {number} delay */
export function respawnAfter(world, spawnId, delay) {
  respawns(world).at[spawnId] = now() + delay;
  world.after(`respawn#${spawnId}`, delay, spawnId);
}

/** @param {World} world @param {number} spawnId */
function endWait(world, spawnId) {
  if (awaitsRespawn(world, spawnId)) delete respawns(world).at[spawnId];
  world.stopTimer(`respawn#${spawnId}`);
}

/** @param {World} world @param {Spawn} spawn @returns {Entity} */
function create(world, { id, creature, gameObject, position: { x, y, z }, orientation }) {
  return (creature ? createCreature : createGameObject)(world, creature || gameObject, { x, y, z, orientation }, id);
}

/** Makes a spawn's entity, unless it is there, waiting or held back.
 * @param {World} world @param {Spawn} spawn */
function fill(world, spawn) {
  if (spawn.dormant || world.spawned(spawn.id) || awaitsRespawn(world, spawn.id)) return;
  if (spawning.run({ world, spawn })) create(world, spawn);
}

/** As fill, for a spawn that may be gone, of another map or far from every player.
 * @param {World} world @param {Spawn | null} spawn */
export function fillIfAwake(world, spawn) {
  if (spawn?.map === world.map && world.isAwake(spawn.position)) fill(world, spawn);
}

/** Makes a spawn's entity now, whatever holds it back. A dormant one stays for `lifetime`, or else its respawn time.
 * @param {World} world @param {number} spawnId @param {number} [lifetime] @returns {Entity | null} */
export function callUp(world, spawnId, lifetime) {
  const spawn = content.spawn(spawnId);
  const present = world.spawned(spawnId);
  if (present || spawn?.map !== world.map) return present;
  endWait(world, spawnId);
  const entity = create(world, spawn);
  const stay = lifetime || (spawn.dormant && spawn.gameObject ? spawn.respawn.max : 0);
  if (stay > 0 && entity.exists) despawn(entity, stay);
  return entity;
}

/** Has an entity stay when nobody is near its spawn, or ends that.
 * @param {Entity} entity @param {boolean} on */
export function keepAwake(entity, on) {
  withdrawal(entity).barred = on;
}

/** Takes a spawn's entity away without making it wait any longer for its return.
 * @param {Entity} entity */
export function withdraw(entity) {
  withdrawal(entity).underWay = true;
  removeEntity(entity);
}

/** @param {World} world @param {Spawn} spawn */
function startRespawn(world, { id, respawn }) {
  respawnAfter(world, id, roll(respawn.min, respawn.max));
}

events.worldStarted.add(({ world }) => {
  for (const [id, at] of Object.entries(respawns(world).at)) respawnAfter(world, Number(id), Math.max(0, at - now()));
});

events.spawnWoke.add(({ world, spawn }) => fill(world, spawn));

/** Withdraws an entity whose spawn is asleep. One that has walked off waits until nobody is near it either.
 * @param {Entity} entity */
function retire(entity) {
  const spawn = spawnOf(entity);
  if (!spawn || withdrawal(entity).barred || entity.world.isAwake(spawn.position)) return;
  if (!isCreature(entity)) withdraw(entity);
  else if (inCombat(entity) || entity.world.isAwake(entity)) entity.after("retire", RETIRE_RETRY);
  else withdraw(entity);
}

events.spawnSlept.add(({ world, spawn }) => {
  const entity = world.spawned(spawn.id);
  if (entity) retire(entity);
});

returned.add(({ creature, next }) => {
  next();
  if (creature.exists) retire(creature);
});

died.add("creature", ({ unit }) => {
  const spawn = spawnOf(unit);
  if (spawn) startRespawn(unit.world, spawn);
});

departing.add(({ entity }) => {
  const spawn = spawnOf(entity);
  if (!spawn || withdrawal(entity).underWay || awaitsRespawn(entity.world, spawn.id)) return;
  // A corpse that outlasted its respawn time is replaced at once.
  if (isCreature(entity) && !isAlive(entity)) respawnAfter(entity.world, spawn.id, 0);
  else startRespawn(entity.world, spawn);
});

behavior("creature", null, { timers: { retire: ({ self }) => retire(self) } });

behavior("world", null, {
  timers: {
    respawn({ self: world, data: id }) {
      delete respawns(world).at[id];
      const spawn = content.spawn(id);
      if (spawn && !world.spawned(id)) respawnDue.run({ world, spawn });
      fillIfAwake(world, spawn);
    },
  },
});
