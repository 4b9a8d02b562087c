import { events } from "realmsmith/host";
import { playerEvents } from "../api/events.js";
import { outfitting, startOf } from "./lifecycle.js";

events.characterCreating.add((event) => {
  const { player } = event;
  const start = startOf(player);
  if (!start) return event.cancel();
  const { x, y, z } = start.position;
  player.level = 1;
  player.zone = start.zone;
  player.teleport({ map: start.map, x, y, z, orientation: start.orientation });
  outfitting.run({ player, start });
  playerEvents.onCreate.run({ player });
});
