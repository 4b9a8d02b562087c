/** @import { Graveyard } from "realmsmith/content" */
/** @import { Place, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { nearest } from "../lib/geometry.js";
import { row } from "../lib/rows.js";

/** @param {Player} player @param {Graveyard} graveyard */
function welcomes(player, { zones }) {
  const { team } = row("race", player.race);
  return zones.some((zone) => zone.team === "any" || zone.team === team);
}

/** The nearest graveyard of the player's team on its map, or else one that takes the dead of its zone.
 * The zone comes second because only the client says which it is.
 * @param {Player} player @returns {Place | null} */
export function graveyardFor(player) {
  const open = (/** @type {Graveyard} */ graveyard) => welcomes(player, graveyard);
  const onMap = content.find("graveyardsOnMap", player.world.map).filter(open);
  const found =
    nearest(player, onMap, ({ position }) => position) ?? content.find("graveyardsOfZone", player.zone).find(open);
  if (!found) return null;
  const { x, y, z } = found.position;
  return { map: found.map, x, y, z };
}
