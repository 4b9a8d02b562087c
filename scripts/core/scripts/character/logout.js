/** @import { Player } from "realmsmith/host" */
import { defineState, onMessage } from "realmsmith/host";
import { LogoutResult, MovementFlags, StandState } from "realmsmith/protocol";
import { combatStarted, inCombat } from "../combat/engagement.js";
import { SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { addFlat } from "../units/modifiers.js";
import { setStandState } from "../units/posture.js";
import { gatherModifiers, refreshStats } from "../units/stats.js";
import { isSheltered } from "./rest.js";

const LOGOUT_DELAY = 20 * SECOND;

const logout = defineState("logout", { initial: { pending: false } });

/** @param {Player} player @param {boolean} pending */
function setPending(player, pending) {
  if (logout(player).pending === pending) return;
  logout(player).pending = pending;
  if (pending) player.after("logout", LOGOUT_DELAY);
  else player.stopTimer("logout");
  if (isAlive(player)) setStandState(player, pending ? StandState.Sit : StandState.Stand);
  refreshStats(player);
}

/** @param {Player} player */
function cancelLogout(player) {
  setPending(player, false);
  player.send("SMSG_LOGOUT_CANCEL_ACK");
}

/** @param {Player} player */
function verdict(player) {
  if (inCombat(player)) return LogoutResult.InCombat;
  const airborne = player.movementFlags & (MovementFlags.Jumping | MovementFlags.FallingFar);
  return airborne ? LogoutResult.JumpingOrFalling : LogoutResult.Success;
}

onMessage("CMSG_LOGOUT_REQUEST", ({ player }) => {
  const result = verdict(player);
  const instant = result === LogoutResult.Success && isSheltered(player);
  player.send("SMSG_LOGOUT_RESPONSE", { result, instant });
  if (instant) player.logOut();
  else if (result === LogoutResult.Success) setPending(player, true);
});

onMessage("CMSG_LOGOUT_CANCEL", ({ player }) => cancelLogout(player));

sessionTimers("player", { logout: ({ self }) => self.logOut() });

gatherModifiers.add("player", ({ unit, modifiers }) => {
  if (logout(unit).pending) addFlat(modifiers, "stunned", 1);
});

combatStarted.add("player", ({ unit }) => {
  if (isPlayer(unit) && logout(unit).pending) cancelLogout(unit);
});
