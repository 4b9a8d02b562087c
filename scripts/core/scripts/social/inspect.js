// Every viewer already has what a player wears. The answer lets the client open its window.
import { onMessage } from "realmsmith/host";
import { findSeen, isPlayer } from "../units/kinds.js";
import { Reaction, reaction } from "../units/reaction.js";

const INSPECTING_DISTANCE = 10;

onMessage("CMSG_INSPECT", ({ player, message }) => {
  const target = findSeen(player, message.target);
  if (!isPlayer(target) || player.distanceTo(target) > INSPECTING_DISTANCE) return;
  if (reaction(player, target) !== Reaction.Hostile) player.send("SMSG_INSPECT", { target });
});
