/** @import { Graveyard } from "realmsmith/content" */
/** @import { Place, Player } from "realmsmith/host" */

import { content } from "realmsmith/host";
import { teamOf } from "../social/teams.js";

/** A place in an instance is, to one outside, its entrance.
 * @param {Required<Place>} place @returns {Required<Place>} */
export function seenFromOutside(place) {
  const [entrance] = content.map(place.map)?.ghostEntrance ?? [];
  return entrance ? { ...place, ...entrance.position, map: entrance.map } : place;
}

/** @param {Graveyard} graveyard @returns {Place} */
export function siteOf({ map, position: { x, y, z } }) {
  return { map, x, y, z };
}

/** @param {readonly Graveyard[]} graveyards @param {Required<Place>} place */
function nearestOnMap(graveyards, { map, x, y }) {
  const distance = (/** @type {Graveyard} */ { position }) => Math.hypot(position.x - x, position.y - y);
  return graveyards.filter((graveyard) => graveyard.map === map).sort((a, b) => distance(a) - distance(b))[0];
}

/** The nearest graveyard that takes a player's team from a zone, or else the nearest of that team on the map.
 * @param {Player} player @param {Required<Place>} place @returns {Graveyard | null} */
export function graveyardFor(player, place = player.position, zone = player.zone) {
  const team = teamOf(player);
  const welcomes = (/** @type {Graveyard["zones"][number]} */ link) => link.team === "any" || link.team === team;
  // Without terrain, a player's zone is that of its last map until its client says otherwise.
  const linked = content.area(zone)?.map === place.map ? content.find("graveyardsOfZone", zone) : [];
  const ofZone = linked.filter(({ zones }) => zones.some((link) => link.zone === zone && welcomes(link)));
  const outside = seenFromOutside(place);
  const found = nearestOnMap(ofZone, place) ?? nearestOnMap(ofZone, outside) ?? ofZone[0];
  if (found) return found;
  const onMap = content.find("graveyardsOnMap", outside.map).filter(({ zones }) => zones.some(welcomes));
  return nearestOnMap(onMap, outside) ?? null;
}
