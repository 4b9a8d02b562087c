// What being in a fight does to a player.
import { StandState } from "realmsmith/protocol";
import { heartbeat } from "../character/heartbeat.js";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { setStandState } from "../units/posture.js";
import { hitResolved } from "./damage.js";
import { combatEnded, disengage, fight } from "./engagement.js";
import { melee } from "./melee.js";

hitResolved.add(({ target, kind }) => {
  if (isPlayer(target) && kind !== "periodic" && isAlive(target) && !control(target).stunned) {
    setStandState(target, StandState.Stand);
  }
});

combatEnded.add("player", ({ unit }) => {
  const { victim } = melee(unit);
  if (isPlayer(unit) && !(victim && isAlive(victim) && isAlive(unit))) unit.send("SMSG_CANCEL_COMBAT");
});

// A script can remove a creature without the rules hearing of it.
heartbeat.add(({ player }) => {
  for (const foe of fight(player).foes) if (!foe.unit.exists) disengage(player, foe.unit);
});
