/** @import { Player } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { outfitting } from "./lifecycle.js";

/** Where a character's hearthstone leads. */
export const home = defineState("home", { saved: true, initial: { place: { map: 0, x: 0, y: 0, z: 0 }, area: 0 } });

/** @param {Player} player */
export function sendHome(player) {
  const { place, area } = home(player);
  player.send("SMSG_BINDPOINTUPDATE", { position: place, map: place.map, area });
}

outfitting.add(({ player, start }) => {
  const { x, y, z } = start.position;
  Object.assign(home(player), { place: { map: start.map, x, y, z }, area: start.zone });
});
