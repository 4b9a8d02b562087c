/** @import { Player } from "realmsmith/host" */
import { defineState, events, now, onMessage } from "realmsmith/host";
import { MINUTE, SECOND } from "../lib/time.js";
import { heartbeat, SLOW } from "./heartbeat.js";
import { levelChanged, restoring } from "./lifecycle.js";

/** The most played time that a crash can lose. */
const COUNT_EVERY = 5 * MINUTE;

export const played = defineState("playedTime", { saved: true, initial: { total: 0, atLevel: 0, countedAt: 0 } });

/** @param {Player} player */
function count(player) {
  const state = played(player);
  const elapsed = now() - state.countedAt;
  state.total += elapsed;
  state.atLevel += elapsed;
  state.countedAt = now();
  return state;
}

restoring.add(({ player }) => {
  played(player).countedAt = now();
});

heartbeat.add(SLOW, ({ player }) => {
  if (now() - played(player).countedAt >= COUNT_EVERY) count(player);
});

events.playerLeaving.add(({ player }) => count(player));

levelChanged.add(({ player }) => {
  count(player).atLevel = 0;
});

onMessage("CMSG_PLAYED_TIME", ({ player }) => {
  const { total, atLevel } = count(player);
  player.send("SMSG_PLAYED_TIME", {
    totalSeconds: Math.floor(total / SECOND),
    levelSeconds: Math.floor(atLevel / SECOND),
  });
});
