"use lean";
/** @import { Hook, Player, Point } from "realmsmith/host" */
import { defineState, events, hook } from "realmsmith/host";
import { SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";

export const HEARTBEAT = 2 * SECOND;
const BEATS_IN_A_SLOW_ONE = 5;

/** The key of every fifth beat. */
export const SLOW = "slow";
/** The key of the beats that find a player in another place, and of the slow ones. */
export const MOVED = "moved";
const BOTH = [SLOW, MOVED];

/** The one timer that every player has, for regeneration and other slow upkeep.
 * @type {Hook<{ player: Player }>} */
export const heartbeat = hook("player.heartbeat");

const lastBeat = defineState("lastBeat", { initial: { count: 0, place: /** @type {Point} */ ({ x: 0, y: 0, z: 0 }) } });

sessionTimers("player", {
  heartbeat({ self: player }) {
    const last = lastBeat(player);
    const moved = player.distanceTo(last.place) > 0;
    if (moved) last.place = player.position;
    heartbeat.run({ player }, last.count++ % BEATS_IN_A_SLOW_ONE === 0 ? BOTH : moved ? MOVED : undefined);
  },
});

events.playerEntered.add(({ player }) => player.every("heartbeat", HEARTBEAT));
