// Which zone and area a player is in.
/** @import { Area } from "realmsmith/content" */
/** @import { Hook, Player } from "realmsmith/host" */
import { content, defineState, events, hook, onMessage } from "realmsmith/host";
import { heartbeat, MOVED } from "../character/heartbeat.js";

export const AreaFlags = Object.freeze({ AllowsDuels: 0x40, Arena: 0x80, Capital: 0x100 });

/** A player has entered a world, or another zone of it. @type {Hook<{ player: Player }>} */
export const zoneEntered = hook("zone.entered");

/** The terrain has a player in another area. @type {Hook<{ player: Player }>} */
export const areaEntered = hook("area.entered");

const whereabouts = defineState("area", { initial: { area: 0 } });

/** The area that the terrain had a player in at its last heartbeat.
 * @param {Player} player @returns {Area | null} */
export function areaOf(player) {
  return content.area(whereabouts(player).area);
}

/** @param {Player} player @param {number} zone */
function enterZone(player, zone) {
  player.zone = zone;
  player.send("SMSG_INIT_WORLD_STATES", { map: player.world.map, zone });
  zoneEntered.run({ player });
}

/** The zone that an area of the player's map lies in, or 0.
 * @param {Player} player @param {number | null} id */
function zoneOf(player, id) {
  const area = content.area(id ?? 0);
  return area?.map === player.world.map ? area.zone || area.id : 0;
}

/** @param {Player} player */
function zoneByTerrain(player) {
  return content.map(player.world.map)?.zone || zoneOf(player, player.world.areaAt(player));
}

/** @param {Player} player @param {number} zone */
function noteZone(player, zone) {
  if (zone && zone !== player.zone) enterZone(player, zone);
}

events.playerEntered.add(({ player }) => enterZone(player, zoneByTerrain(player) || player.zone));

// Where there is no terrain, only the client knows where zones meet.
onMessage("CMSG_ZONEUPDATE", ({ player, message }) => {
  noteZone(player, zoneByTerrain(player) || zoneOf(player, message.zone));
});

heartbeat.add(MOVED, ({ player }) => {
  const area = player.world.areaAt(player) ?? 0;
  if (area === whereabouts(player).area) return;
  whereabouts(player).area = area;
  areaEntered.run({ player });
  noteZone(player, zoneByTerrain(player));
});
