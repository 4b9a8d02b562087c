/** @import { Player } from "realmsmith/host" */
import { defineState } from "realmsmith/host";

const watchers = defineState("movementWatchers", { initial: { reasons: /** @type {string[]} */ ([]) } });

/** Asks for events.playerMoved, which is raised only while some system has a reason.
 * @param {Player} player @param {string} reason @param {boolean} on */
export function watchMovement(player, reason, on) {
  const state = watchers(player);
  if (state.reasons.includes(reason) === on) return;
  state.reasons = on ? [...state.reasons, reason] : state.reasons.filter((other) => other !== reason);
  player.watchMovement = state.reasons.length > 0;
}
