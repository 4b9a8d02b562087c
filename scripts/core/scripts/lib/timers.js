/** @import { Handler, Player, Subjects } from "realmsmith/host" */
import { behavior } from "realmsmith/host";

/** @type {string[]} */
const sessionTimerNames = [];

/** Declares timers that go with unsaved state. The host saves every timer of a player, so these are stopped on entering.
 * @template {"unit" | "player"} K
 * @param {K} subject @param {Record<string, Handler<{ self: Subjects[K], data: any }>>} timers */
export function sessionTimers(subject, timers) {
  sessionTimerNames.push(...Object.keys(timers));
  behavior(subject, null, { timers });
}

/** @param {Player} player */
export function stopSessionTimers(player) {
  for (const name of sessionTimerNames) player.stopTimer(name);
}
