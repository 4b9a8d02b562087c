/** @import { Hook, Player } from "realmsmith/host" */
import { defineState, events, hook, now } from "realmsmith/host";
import { MINUTE } from "../lib/time.js";
import { heartbeat, SLOW } from "./heartbeat.js";

/** A character has logged in again, after `away` milliseconds. @type {Hook<{ player: Player, away: number }>} */
export const returned = hook("player.returned");

const lastSeen = defineState("lastSeen", { saved: true, initial: { at: 0 } });

events.playerEntering.add(({ player, login, next }) => {
  // What it finds on its return may depend on all that the others restore.
  next();
  const seen = lastSeen(player);
  if (login && seen.at) returned.run({ player, away: Math.max(0, now() - seen.at) });
  seen.at = now();
});

events.playerLeaving.add(({ player }) => {
  lastSeen(player).at = now();
});

// A crash has no leaving.
heartbeat.add(SLOW, ({ player }) => {
  const seen = lastSeen(player);
  if (now() - seen.at >= MINUTE) seen.at = now();
});
