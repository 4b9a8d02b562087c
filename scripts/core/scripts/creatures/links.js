// Who is tied to whom: by a spawn's leader, or by the links of a kind of creature.
/** @import { CreatureLink, Spawn } from "realmsmith/content" */
/** @import { Creature, Point, World } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { isCreature } from "../units/kinds.js";
import { spawnOf, templateOf } from "./template.js";

/** The bits of `ties`. But for the two that name the leader, each is what a follower does when its leader does something. */
export const Tie = Object.freeze({
  JoinsFight: 0x1,
  BringsLeader: 0x2,
  RespawnsOnEvade: 0x4,
  RespawnsLeaderOnEvade: 0x8,
  DespawnsOnDeath: 0x10,
  DiesOnDeath: 0x20,
  RespawnsOnDeath: 0x40,
  RespawnsOnRespawn: 0x80,
  DespawnsOnRespawn: 0x100,
  Follows: 0x200,
  AbsentWhileDead: 0x400,
  AbsentWhileAlive: 0x800,
  DespawnsOnEvade: 0x1000,
  DespawnsOnDespawn: 0x2000,
  EvadesOnEvade: 0x4000,
});

/** The other end of a tie. A summoned creature has no spawn, and a spawn has no creature while it waits.
 * @typedef {{ ties: number, spawn: Spawn | null, creature: Creature | null }} Partner */
/** @typedef {{ ties: number, spawn: Spawn }} SpawnTie */

/** How far a summoned creature's ties reach, when its link does not say. */
const SUMMONED_RANGE = 200;

/** By spawn. @type {Map<number, SpawnTie[]>} */
const knownFollowers = new Map();

/** @param {CreatureLink} link @param {Point} one @param {Point} other */
function isInReach({ radius }, one, other) {
  return radius === 0 || Math.hypot(one.x - other.x, one.y - other.y) <= radius;
}

/** @param {CreatureLink} link @param {number} entry @param {number} map @param {Point} from */
function spawnsInReach(link, entry, map, from) {
  if (link.map !== map) return [];
  return content
    .find("spawnsOfCreature", entry)
    .filter((spawn) => spawn.map === map && isInReach(link, spawn.position, from));
}

/** @param {number} entry @param {number} map @param {Point} from @returns {SpawnTie[]} */
function leadersOfKind(entry, map, from) {
  const links = content.creature(entry)?.links ?? [];
  return links.flatMap((link) =>
    spawnsInReach(link, link.leader, map, from).map((spawn) => ({ ties: link.ties, spawn })),
  );
}

/** A spawn's own leader takes the place of its kind's.
 * @param {Spawn} spawn @returns {SpawnTie[]} */
export function leadingSpawns({ leader, ties, creature, map, position }) {
  const spawn = leader ? content.spawn(leader) : null;
  return spawn ? [{ ties, spawn }] : leadersOfKind(creature, map, position);
}

/** @param {number} leader A kind of creature. */
function linksTo(leader) {
  return content
    .find("creaturesLedBy", leader)
    .flatMap(({ id, links }) => links.filter((link) => link.leader === leader).map((link) => ({ entry: id, link })));
}

/** @param {Spawn} leader @returns {SpawnTie[]} */
export function followingSpawns(leader) {
  let found = knownFollowers.get(leader.id);
  if (found) return found;
  const own = content.find("spawnsLedBy", leader.id).map((spawn) => ({ ties: spawn.ties, spawn }));
  const byKind = linksTo(leader.creature).flatMap(({ entry, link }) =>
    spawnsInReach(link, entry, leader.map, leader.position)
      .filter((spawn) => !spawn.leader && spawn.id !== leader.id)
      .map((spawn) => ({ ties: link.ties, spawn })),
  );
  found = own.concat(byKind);
  knownFollowers.set(leader.id, found);
  return found;
}

/** @param {World} world @param {SpawnTie[]} tied @returns {Partner[]} */
export function asPartners(world, tied) {
  return tied.map(({ ties, spawn }) => {
    const entity = world.spawned(spawn.id);
    return { ties, spawn, creature: isCreature(entity) ? entity : null };
  });
}

/** @param {Creature} self @param {number} entry @param {CreatureLink} link @returns {Partner[]} */
function summonedPartners(self, entry, link) {
  if (link.map !== self.world.map) return [];
  const near = self.world.unitsNear(self, Math.min(link.radius || SUMMONED_RANGE, SUMMONED_RANGE)).filter(isCreature);
  const summoned = near.filter((other) => other.entry === entry && other !== self && !other.spawnId);
  return summoned.map((creature) => ({ ties: link.ties, spawn: null, creature }));
}

/** @param {Creature} self @returns {Partner[]} */
export function followersOf(self) {
  const spawn = spawnOf(self);
  const summoned = linksTo(self.entry).flatMap(({ entry, link }) => summonedPartners(self, entry, link));
  return spawn ? asPartners(self.world, followingSpawns(spawn)).concat(summoned) : summoned;
}

/** @param {Creature} self @returns {Partner[]} */
export function leadersOf(self) {
  const { world } = self;
  const spawn = spawnOf(self);
  if (spawn) return asPartners(world, leadingSpawns(spawn));
  const summoned = templateOf(self).links.flatMap((link) => summonedPartners(self, link.leader, link));
  return asPartners(world, leadersOfKind(self.entry, world.map, self)).concat(summoned);
}
