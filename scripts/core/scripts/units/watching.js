/** @import { Player } from "realmsmith/host" */
import { defineState } from "realmsmith/host";

const watchers = defineState("movementWatchers", {
  initial: { byReason: /** @type {Record<string, boolean>} */ ({}), count: 0 },
});

/** Asks for events.playerMoved, which is raised only while some system has a reason.
 * @param {Player} player @param {string} reason @param {boolean} on */
export function watchMovement(player, reason, on) {
  const state = watchers(player);
  const { byReason } = state;
  if ((byReason[reason] ?? false) === on) return;
  byReason[reason] = on;
  state.count += on ? 1 : -1;
  player.watchMovement = state.count > 0;
}
