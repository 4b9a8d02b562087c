// What tied creatures do together: fight, march, fall and come back.
/** @import { Creature, Point, World } from "realmsmith/host" */
/** @import { Partner } from "./links.js" */
import { behavior } from "realmsmith/host";
import { engage } from "../combat/engagement.js";
import { pointFrom } from "../lib/geometry.js";
import { SECOND } from "../lib/time.js";
import { awaitsRespawn, fillIfAwake, respawnAfter, respawnDue, spawning, withdraw } from "../spawns/spawning.js";
import { isCreature } from "../units/kinds.js";
import { die, died, isAlive } from "../units/life.js";
import { departing, despawn } from "../units/removal.js";
import { evade, evaded } from "./evading.js";
import { fightBegan } from "./fighting.js";
import { asPartners, followersOf, followingSpawns, leadersOf, leadingSpawns, Tie } from "./links.js";
import { isAtLeisure, mind } from "./mind.js";
import { canMove, settingOut, travel } from "./motion.js";
import { pauseRoutine } from "./routine.js";
import { spawnOf } from "./template.js";

/** A follower whose place is farther than this from the ground that its leader walks on keeps to the leader's track. */
const LARGEST_STEP = 3;

/** @param {Partner[]} partners @param {number} tie @param {(creature: Creature) => void} act */
function withLiving(partners, tie, act) {
  for (const { ties, creature } of partners) if (ties & tie && creature && isAlive(creature)) act(creature);
}

/** @param {Creature} creature */
function dismiss(creature) {
  despawn(creature, 0);
}

/** @param {World} world @param {Partner[]} partners @param {number} tie */
function bringBack(world, partners, tie) {
  for (const { ties, spawn, creature } of partners) {
    if (!(ties & tie) || !spawn || (creature && isAlive(creature))) continue;
    if (creature?.exists) withdraw(creature);
    if (awaitsRespawn(world, spawn.id)) respawnAfter(world, spawn.id, 0);
    else fillIfAwake(world, spawn);
  }
}

/** Lets those appear whom their leader's life or death held back.
 * @param {World} world @param {Partner[]} followers @param {number} tie */
function admit(world, followers, tie) {
  for (const { ties, spawn } of followers) if (ties & tie) fillIfAwake(world, spawn);
}

/** A follower's place beside where its leader is going, as their spawns stand to each other.
 * @param {Creature} follower @param {Creature} leader @param {Point} goal */
function placeInFormation(follower, leader, goal) {
  const own = mind(follower).home;
  const { x, y, orientation = 0 } = mind(leader).home;
  const bearing = Math.atan2(own.y - y, own.x - x) - orientation + leader.angleTo(goal);
  const place = pointFrom(goal, bearing, Math.hypot(own.x - x, own.y - y));
  const z = leader.world.groundAt({ ...place, z: goal.z + LARGEST_STEP }) ?? goal.z;
  return Math.abs(z - goal.z) <= LARGEST_STEP && leader.world.canSee(goal, { ...place, z }) ? { ...place, z } : goal;
}

/** @param {{ creature: Creature, goal: Point, time: number }} event */
function march({ creature: leader, goal, time }) {
  const spawn = spawnOf(leader);
  const followers = spawn && followingSpawns(spawn);
  if (!followers?.length) return;
  withLiving(asPartners(leader.world, followers), Tie.Follows, (follower) => {
    if (!isAtLeisure(follower) || !canMove(follower) || mind(follower).held) return;
    const place = placeInFormation(follower, leader, goal);
    const speed = Math.min(follower.speed("run"), (follower.distanceTo(place) * SECOND) / time);
    pauseRoutine(follower);
    travel(follower, place, { speed, run: speed >= follower.speed("run") / 2 });
  });
}

settingOut.add("patrol", march);
settingOut.add("stroll", march);

fightBegan.add(({ self, foe }) => {
  const [followers, leaders] = [followersOf(self), leadersOf(self)];
  withLiving(followers, Tie.JoinsFight, (follower) => engage(follower, foe));
  withLiving(leaders, Tie.BringsLeader, (leader) => engage(leader, foe));
});

evaded.add(({ creature }) => {
  const followers = followersOf(creature);
  withLiving(followers, Tie.DespawnsOnEvade, dismiss);
  withLiving(followers, Tie.EvadesOnEvade, evade);
  bringBack(creature.world, followers, Tie.RespawnsOnEvade);
  bringBack(creature.world, leadersOf(creature), Tie.RespawnsLeaderOnEvade);
});

// After the event, by when the leader's spawn waits to respawn.
died.add("creature", ({ unit }) => unit.after("leaderDied", 0));

respawnDue.add(({ world, spawn }) => {
  if (!spawn.creature) return;
  const followers = asPartners(world, followingSpawns(spawn));
  withLiving(followers, Tie.DespawnsOnRespawn, dismiss);
  bringBack(world, followers, Tie.RespawnsOnRespawn);
  admit(world, followers, Tie.AbsentWhileDead);
});

departing.add("creature", ({ entity }) => {
  if (isCreature(entity) && entity.world.isAwake(mind(entity).home)) {
    withLiving(followersOf(entity), Tie.DespawnsOnDespawn, dismiss);
  }
});

spawning.add((event) => {
  const { world, spawn } = event;
  if (!spawn.creature) return;
  for (const { ties, spawn: leader } of leadingSpawns(spawn)) {
    if (ties & (awaitsRespawn(world, leader.id) ? Tie.AbsentWhileDead : Tie.AbsentWhileAlive)) event.cancel();
  }
});

behavior("creature", null, {
  timers: {
    leaderDied({ self }) {
      const followers = followersOf(self);
      withLiving(followers, Tie.DespawnsOnDeath, dismiss);
      withLiving(followers, Tie.DiesOnDeath, (follower) => die(follower, null));
      bringBack(self.world, followers, Tie.RespawnsOnDeath);
      admit(self.world, followers, Tie.AbsentWhileAlive);
    },
  },
});
