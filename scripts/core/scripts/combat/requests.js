/** @import { Hook, Player, Unit } from "realmsmith/host" */
import { hook, onMessage } from "realmsmith/host";
import { Field, SheathState, StandState } from "realmsmith/protocol";
import { Sheath } from "../units/fields.js";
import { findSeenUnit } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { setStandState } from "../units/posture.js";
import { canHarm } from "./engagement.js";
import { startAttack, stopAttack } from "./melee.js";

/** A player has picked a unit, or nobody. @type {Hook<{ player: Player, target: Unit | null }>} */
export const selectionChanged = hook("player.selectionChanged");

onMessage("CMSG_SET_SELECTION", ({ player, message }) => {
  const target = findSeenUnit(player, message.target);
  player.setGuid(Field.target, target);
  selectionChanged.run({ player, target });
});

onMessage("CMSG_ATTACKSWING", ({ player, message }) => {
  const victim = findSeenUnit(player, message.target);
  if (victim && isAlive(player) && canHarm(player, victim)) {
    setStandState(player, StandState.Stand);
    return startAttack(player, victim);
  }
  stopAttack(player);
  player.send("SMSG_ATTACKSTOP", { attacker: player, victim });
});

onMessage("CMSG_ATTACKSTOP", ({ player }) => stopAttack(player));

onMessage("CMSG_SETSHEATHED", ({ player, message }) => {
  if (message.state <= SheathState.Ranged) player.set(Field.sheath, message.state, Sheath.State);
});
