// What being in a fight does to a player.
/** @import { Player } from "realmsmith/host" */
import { StandState } from "realmsmith/protocol";
import { heartbeat } from "../character/heartbeat.js";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { isStanding, setStandState } from "../units/posture.js";
import { combatEnded, disengage, fight } from "./engagement.js";
import { melee } from "./melee.js";

/** @param {Player} player One who has been struck, and lives. */
export function startle(player) {
  if (!isStanding(player) && !control(player).stunned) setStandState(player, StandState.Stand);
}

combatEnded.add("player", ({ unit }) => {
  const { victim } = melee(unit);
  if (isPlayer(unit) && !(victim && isAlive(victim) && isAlive(unit))) unit.send("SMSG_CANCEL_COMBAT");
});

// A script can remove a creature without the rules hearing of it.
heartbeat.add(({ player }) => {
  const { foes } = fight(player);
  for (let i = foes.length - 1; i >= 0; i--) if (!foes[i].unit.exists) disengage(player, foes[i].unit);
});
