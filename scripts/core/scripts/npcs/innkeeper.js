/** @import { Player, Unit } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { NpcFlags } from "realmsmith/protocol";
import { home, sendHome } from "../character/home.js";
import { newCast } from "../spells/cast.js";
import { release } from "../spells/release.js";
import { closeGossip, GossipIcon, gossipService } from "./gossip.js";
import { findNpc } from "./interaction.js";

/** It makes the home, and replaces a lost hearthstone. */
const BIND = 3286;

/** Has a character's hearthstone lead to where it stands.
 * @param {Player} player @param {Unit} npc */
export function makeHome(player, npc) {
  const { x, y, z, world } = player;
  const area = world.areaAt(player) ?? player.zone;
  Object.assign(home(player), { place: { map: world.map, x, y, z }, area });
  sendHome(player);
  player.send("SMSG_PLAYERBOUND", { npc, area });
}

gossipService("innkeeper", {
  flag: NpcFlags.Innkeeper,
  icon: GossipIcon.Wheel,
  text: "I will make my home here.",
  serve(player, npc) {
    closeGossip(player);
    player.send("SMSG_BINDER_CONFIRM", { npc });
  },
});

onMessage("CMSG_BINDER_ACTIVATE", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Innkeeper);
  if (!npc || player.world.instance !== 0) return;
  const spell = content.spell(BIND);
  if (spell) release({ ...newCast(npc, spell, { triggered: true }), target: player });
  else makeHome(player, npc);
  closeGossip(player);
});
