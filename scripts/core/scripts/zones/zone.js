/** @import { Player } from "realmsmith/host" */
import { content, events, onMessage } from "realmsmith/host";
import { WeatherType } from "realmsmith/protocol";

/** @param {Player} player */
function describeZone(player) {
  player.send("SMSG_INIT_WORLD_STATES", { map: player.world.map, zone: player.zone });
  player.send("SMSG_WEATHER", { type: WeatherType.Fine });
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

events.playerEntered.add(({ player }) => {
  player.zone = zoneByTerrain(player) || player.zone;
  describeZone(player);
});

// Where there is no terrain, only the client knows where zones meet.
onMessage("CMSG_ZONEUPDATE", ({ player, message }) => {
  const zone = zoneByTerrain(player) || zoneOf(player, message.zone);
  if (!zone || zone === player.zone) return;
  player.zone = zone;
  describeZone(player);
});
