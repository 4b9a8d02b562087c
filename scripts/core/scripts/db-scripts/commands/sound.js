/** @import { Order } from "../run.js" */
import { playersInZone } from "../../creatures/lines.js";
import { scriptCommand } from "../run.js";

/** @param {Order} order */
function listenersOf({ step, actor, player }) {
  if (step.audience === "player") return player ? [player] : [];
  if (step.audience === "zone") return playersInZone(actor);
  return actor.world.players().filter((other) => step.audience === "map" || other === actor || other.sees(actor));
}

scriptCommand("sound", (order) => {
  const { sound, playback } = order.step;
  for (const listener of listenersOf(order)) {
    if (playback === "positional" && listener.sees(order.actor))
      listener.send("SMSG_PLAY_OBJECT_SOUND", { sound, guid: order.actor });
    else listener.send(playback === "music" ? "SMSG_PLAY_MUSIC" : "SMSG_PLAY_SOUND", { sound });
  }
});
