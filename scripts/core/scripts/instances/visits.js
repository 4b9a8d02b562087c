// A world's side of instances: asking the realm for a copy, showing out those who may not stay, and unloading.
/** @import { Place, Player } from "realmsmith/host" */
import { behavior, content, defineState, events } from "realmsmith/host";
import { RaidGroupError } from "realmsmith/protocol";
import { home } from "../character/home.js";
import { revive } from "../death/dying.js";
import { fate } from "../death/fate.js";
import { MINUTE } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { partyChanged } from "../parties/membership.js";
import { copyUnloaded, entryAsked, entryGranted, standingTold, whereaboutsTold } from "./topics.js";

/** How long somebody may stay who has left the party. */
const GRACE_TIME = MINUTE;
const UNLOAD_AFTER = 5 * MINUTE;
/** Of its health and mana, for a ghost that returns to the dungeon where it died. */
const RETURNED_SHARE = 0.5;

/** Where a character last left the open world. */
const origin = defineState("instanceOrigin", { saved: true, initial: { place: /** @type {Place | null} */ (null) } });

/** @param {number} map */
export function isDungeon(map) {
  const type = content.map(map)?.type;
  return type === "dungeon" || type === "raid";
}

/** @param {Player} player */
export function leaveInstance(player) {
  if (player.world.instance === 0) return;
  const { place } = origin(player);
  player.teleport(place && content.map(place.map ?? 0) ? place : home(player).place, 0);
}

/** @param {Player} player */
function tellWhereabouts({ guid, world }) {
  whereaboutsTold.toRealm({ guid, instance: world.instance });
}

/** @param {Player} player @param {number} timeout 0 stops the client's countdown. */
function showCountdown(player, timeout) {
  player.send("SMSG_RAID_GROUP_ONLY", { timeout, error: RaidGroupError.Required });
}

events.playerTeleporting.add(({ player, place, cancel }) => {
  // A character that is being made is in no world, and the realm does not know of it.
  if (!isDungeon(place.map) || player.world.players().length === 0) return;
  cancel();
  entryAsked.toRealm({ guid: player.guid, place });
});

entryGranted.onPlayer(({ player, data: { place, instance } }) => player.teleport(place, instance));

events.playerEntered.add(({ player, login }) => {
  const { world } = player;
  tellWhereabouts(player);
  if (world.instance === 0) return;
  world.stopTimer("unload");
  if (!login && isDungeon(world.map) && fate(player).corpse?.map === world.map) revive(player, RETURNED_SHARE);
});

events.playerLeaving.add(({ player, logout }) => {
  const { world } = player;
  if (world.instance) world.after("unload", UNLOAD_AFTER);
  else if (!logout) origin(player).place = player.position;
});

partyChanged.add(({ player }) => {
  if (player.world.instance) tellWhereabouts(player);
});

standingTold.onPlayer(({ player, data: { instance, standing } }) => {
  if (instance !== player.world.instance) return;
  if (standing === "ended") return leaveInstance(player);
  const isStranger = standing === "stranger";
  if (isStranger === (player.timeLeft("showOut") !== null)) return;
  if (isStranger) player.after("showOut", GRACE_TIME);
  else player.stopTimer("showOut");
  showCountdown(player, isStranger ? GRACE_TIME : 0);
});

events.worldStopping.add(({ world: { map, instance } }) => {
  if (instance) copyUnloaded.toRealm({ map, instance });
});

sessionTimers("player", { showOut: ({ self }) => self.teleport(home(self).place, 0) });

behavior("world", null, { timers: { unload: ({ self }) => self.unload() } });
