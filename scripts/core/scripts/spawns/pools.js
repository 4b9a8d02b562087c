// Only some of a pool's members are there at a time. Each world draws them when first asked, and saves the draw.
/** @import { Spawn } from "realmsmith/content" */
/** @import { World } from "realmsmith/host" */
import { content, defineState, events } from "realmsmith/host";
import { pick, pickByChance } from "../lib/random.js";
import { fillIfAwake, respawnDue, spawning, withdraw } from "./spawning.js";

/** `key` is a spawn's number, or the negative of a pool's. @typedef {{ key: number, chance: number }} Member */

/** By pool, the keys of the members that are there. */
const draws = defineState("pools", { saved: true, initial: { drawn: /** @type {Record<number, number[]>} */ ({}) } });

/** @type {Map<string, Member[]>} */
const rosters = new Map();

/** A pool's members on one map.
 * @param {number} map @param {number} pool @returns {Member[]} */
function membersOf(map, pool) {
  let members = rosters.get(`${map} ${pool}`);
  if (members) return members;
  const spawns = content.find("spawnsInPool", pool).filter((spawn) => spawn.map === map);
  const pools = content.find("poolsInPool", pool).filter(({ id }) => membersOf(map, id).length > 0);
  members = [
    ...spawns.map(({ id, poolChance }) => ({ key: id, chance: poolChance })),
    ...pools.map(({ id, chance }) => ({ key: -id, chance })),
  ];
  rosters.set(`${map} ${pool}`, members);
  return members;
}

/** Those with a chance of their own come first, and the others share what they leave.
 * @param {Member[]} members */
function drawOne(members) {
  const drawn = pickByChance(members);
  if (drawn) return drawn;
  const equals = members.filter(({ chance }) => chance === 0);
  return pick(equals.length > 0 ? equals : members);
}

/** The keys of the members that are there, drawing more if there are too few.
 * @param {World} world @param {number} pool */
function drawnOf(world, pool) {
  const members = membersOf(world.map, pool);
  const wanted = Math.min(content.pool(pool)?.limit ?? 0, members.length);
  draws(world).drawn[pool] ??= [];
  const keys = draws(world).drawn[pool];
  let others = keys.length < wanted ? members.filter(({ key }) => !keys.includes(key)) : [];
  while (keys.length < wanted) {
    const drawn = drawOne(others);
    keys.push(drawn.key);
    others = others.filter((member) => member !== drawn);
  }
  return keys;
}

/** @param {World} world @param {number} pool @param {number} key @returns {boolean} */
function isDrawn(world, pool, key) {
  const parent = content.pool(pool)?.parent;
  return (!parent || isDrawn(world, parent, -pool)) && drawnOf(world, pool).includes(key);
}

/** @param {World} world @param {number} key */
function fillMember(world, key) {
  if (key > 0) fillIfAwake(world, content.spawn(key));
  else for (const inner of drawnOf(world, -key)) fillMember(world, inner);
}

/** Draws again for a member's place. A pool of one that is part of another gives up its own place too.
 * @param {World} world @param {number} pool @param {number} key */
function replace(world, pool, key) {
  const { drawn } = draws(world);
  drawn[pool] = drawn[pool].filter((other) => other !== key);
  const { parent = 0, limit = 0 } = content.pool(pool) ?? {};
  if (parent && limit === 1) replace(world, parent, -pool);
  else fillMember(world, -pool);
}

/** Drops from the draws what the content no longer has.
 * @param {World} world */
function prune(world) {
  const { drawn } = draws(world);
  for (const pool of Object.keys(drawn).map(Number)) {
    const keys = new Set(membersOf(world.map, pool).map(({ key }) => key));
    drawn[pool] = drawn[pool].filter((key) => keys.has(key)).slice(0, content.pool(pool)?.limit ?? 0);
  }
}

/** @param {World} world @param {Spawn | null} spawn */
function isLeftOut(world, spawn) {
  return Boolean(spawn?.pool && !isDrawn(world, spawn.pool, spawn.id));
}

spawning.add(({ world, spawn, cancel }) => isLeftOut(world, spawn) && cancel());

respawnDue.add(({ world, spawn }) => {
  if (spawn.pool && isDrawn(world, spawn.pool, spawn.id)) replace(world, spawn.pool, spawn.id);
});

events.worldStarted.add(({ world }) => prune(world));

events.reloaded.add(({ world, changes }) => {
  if (!changes.some(({ kind }) => kind === "pool" || kind === "spawn")) return;
  prune(world);
  for (const entity of world.entities()) {
    if (entity.exists && isLeftOut(world, content.spawn(entity.spawnId))) withdraw(entity);
  }
  for (const pool of Object.keys(draws(world).drawn)) fillMember(world, -Number(pool));
});
