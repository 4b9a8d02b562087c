/** @import { Hook, Player } from "realmsmith/host" */
import { events, hook } from "realmsmith/host";
import { SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";

export const HEARTBEAT = 2 * SECOND;

/** The one timer that every player has, for regeneration and other slow upkeep.
 * @type {Hook<{ player: Player }>} */
export const heartbeat = hook("player.heartbeat");

sessionTimers("player", { heartbeat: ({ self }) => heartbeat.run({ player: self }) });

events.playerEntered.add(({ player }) => player.every("heartbeat", HEARTBEAT));
