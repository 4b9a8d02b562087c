// What appears where. A spawn has an entity while its cell is awake, except while its "respawn" timer runs.
/** @import { Spawn } from "realmsmith/content" */
/** @import { Entity, Hook, World } from "realmsmith/host" */
import { behaviour, content, events, hook } from "realmsmith/host";
import { inCombat } from "../combat/engagement.js";
import { createCreature } from "../creatures/creation.js";
import { returned } from "../creatures/evading.js";
import { spawnOf } from "../creatures/template.js";
import { roll } from "../lib/random.js";
import { createGameObject } from "../objects/creation.js";
import { GameObjectType } from "../objects/use.js";
import { isCreature } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { departing, removeEntity } from "../units/removal.js";

/** A spawn is about to appear. Cancelling holds it back. @type {Hook<{ world: World, spawn: Spawn }>} */
export const spawning = hook("spawn.spawning");

/** @param {number} spawnId */
function respawnTimer(spawnId) {
  return `respawn#${spawnId}`;
}

/** @param {World} world @param {number} spawnId */
function awaitsRespawn(world, spawnId) {
  return world.timeLeft(respawnTimer(spawnId)) !== null;
}

/** Makes a spawn's entity, unless it is there, waiting or held back.
 * @param {World} world @param {Spawn} spawn */
export function fill(world, spawn) {
  if (world.spawned(spawn.id) || awaitsRespawn(world, spawn.id) || !spawning.run({ world, spawn })) return;
  const { x, y, z } = spawn.position;
  const create = spawn.creature ? createCreature : createGameObject;
  create(world, spawn.creature || spawn.gameObject, { x, y, z, orientation: spawn.orientation }, spawn.id);
}

/** Takes a spawn's entity away without making it wait any longer for its return.
 * @param {Entity} entity */
export function withdraw(entity) {
  const { world, spawnId } = entity;
  const waited = awaitsRespawn(world, spawnId);
  removeEntity(entity);
  if (!waited) world.stopTimer(respawnTimer(spawnId));
}

/** @param {World} world @param {Spawn} spawn */
function startRespawn(world, { id, respawn }, delay = roll(respawn.min, respawn.max)) {
  world.after(respawnTimer(id), delay, id);
}

spawning.add((event) => {
  const { dormant, event: calendarEvent, gameObject } = event.spawn;
  const type = content.gameObject(gameObject)?.type;
  if (dormant || calendarEvent > 0 || type === GameObjectType.Ship) event.cancel();
});

events.spawnWoke.add(({ world, spawn }) => fill(world, spawn));

events.spawnSlept.add(({ world, spawn }) => {
  const entity = world.spawned(spawn.id);
  if (entity && !(isCreature(entity) && inCombat(entity))) withdraw(entity);
});

returned.add(({ creature }) => {
  const spawn = spawnOf(creature);
  if (spawn && !creature.world.isAwake(spawn.position)) withdraw(creature);
});

died.add("creature", ({ unit }) => {
  const spawn = spawnOf(unit);
  if (spawn) startRespawn(unit.world, spawn);
});

departing.add(({ entity }) => {
  const spawn = spawnOf(entity);
  if (!spawn || awaitsRespawn(entity.world, spawn.id)) return;
  // A corpse that outlasted its respawn time is replaced at once.
  startRespawn(entity.world, spawn, isCreature(entity) && !isAlive(entity) ? 0 : undefined);
});

behaviour("world", null, {
  timers: {
    respawn({ self: world, data: id }) {
      const spawn = content.spawn(id);
      if (spawn?.map === world.map && world.isAwake(spawn.position)) fill(world, spawn);
    },
  },
});
