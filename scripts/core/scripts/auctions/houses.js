/** @import { Creature, GuidLike, Player } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { NpcFlags } from "realmsmith/protocol";
import { GossipIcon, gossipService } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";

/** The client's numbers. All of a side's auctioneers share one. */
const House = Object.freeze({ Alliance: 1, Horde: 6, Neutral: 7 });
const FactionGroup = Object.freeze({ Alliance: 2, Horde: 4 });

/** In percent: of a vendor's price for every two hours, and of the winning bid. The client has the same in its files.
 * @param {number} house */
export function ratesOf(house) {
  return house === House.Neutral ? { deposit: 25, cut: 15 } : { deposit: 5, cut: 5 };
}

/** @param {Creature} npc */
function houseOf(npc) {
  const groups = content.factionTemplate(npc.faction)?.groups ?? 0;
  if (groups & FactionGroup.Alliance) return House.Alliance;
  return groups & FactionGroup.Horde ? House.Horde : House.Neutral;
}

/** The house of the auctioneer that a request names, or 0 if the player may not deal with it now.
 * @param {Player} player @param {GuidLike} guid */
export function findHouse(player, guid) {
  const npc = findNpc(player, guid, NpcFlags.Auctioneer);
  return npc ? houseOf(npc) : 0;
}

/** @param {Player} player @param {Creature} npc */
function serve(player, npc) {
  player.send("MSG_AUCTION_HELLO", { npc, house: houseOf(npc) });
}

gossipService("auction", { flag: NpcFlags.Auctioneer, icon: GossipIcon.Money, text: "Show me the auctions.", serve });

onMessage("MSG_AUCTION_HELLO", ({ player, message }) => {
  const npc = findNpc(player, message.npc, NpcFlags.Auctioneer);
  if (npc) serve(player, npc);
});
