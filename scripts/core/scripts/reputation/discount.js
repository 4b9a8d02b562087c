/** @import { Creature, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { Rank, rankWith } from "./standing.js";

const HONORED_SHARE = 0.9;

/** What a creature charges a player for goods, lessons, repairs or a flight.
 * @param {Player} player @param {Creature} npc @param {number} price */
export function discounted(player, npc, price) {
  const faction = content.factionTemplate(npc.faction)?.faction ?? 0;
  return rankWith(player, faction) >= Rank.Honored ? Math.round(price * HONORED_SHARE) : price;
}
