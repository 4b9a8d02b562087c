// A player who looks through a minion's eyes, and whose client moves it.
/** @import { Creature, Player } from "realmsmith/host" */
import { Field, UnitFlags } from "realmsmith/protocol";
import { takeOver } from "../creatures/takeover.js";
import { sessionTimers } from "../lib/timers.js";
import { endChannel } from "../spells/channels.js";
import { isPlayer } from "../units/kinds.js";
import { discharging } from "./minions.js";
import { callOff } from "./orders.js";

/** @param {Player} player @param {Creature} minion */
export function possess(player, minion) {
  endPossession(player);
  callOff(minion);
  takeOver(minion, "possession", true);
  minion.setFlag(Field.unitFlags, UnitFlags.Possessed, true);
  player.steered = minion;
  player.viewpoint = minion;
  player.setGuid(Field.charm, minion);
  player.setGuid(Field.farSight, minion);
  // The client takes control only once it has those fields, which leave at the end of the tick.
  player.after("takeControl", 1);
}

/** @param {Player} player */
export function endPossession(player) {
  const minion = player.steered;
  if (!minion) return;
  player.stopTimer("takeControl");
  player.send("SMSG_CLIENT_CONTROL_UPDATE", { guid: minion, canMove: false });
  player.send("SMSG_CLIENT_CONTROL_UPDATE", { guid: player, canMove: true });
  player.steered = null;
  player.viewpoint = null;
  player.setGuid(Field.charm, null);
  player.setGuid(Field.farSight, null);
  minion.setFlag(Field.unitFlags, UnitFlags.Possessed, false);
  takeOver(minion, "possession", false);
  endChannel(player);
}

sessionTimers("player", {
  takeControl: ({ self }) => self.send("SMSG_CLIENT_CONTROL_UPDATE", { guid: self.steered, canMove: true }),
});

discharging.add(({ minion, master }) => {
  if (isPlayer(master) && master.steered === minion) endPossession(master);
});
