/** @import { Creature, Player } from "realmsmith/host" */
import { Rank, rankWithFactionOf } from "./standing.js";

const HONORED_SHARE = 0.9;

/** What a creature charges a player for goods, lessons, repairs or a flight.
 * @param {Player} player @param {Creature} npc @param {number} price */
export function discounted(player, npc, price) {
  return rankWithFactionOf(player, npc) >= Rank.Honored ? Math.round(price * HONORED_SHARE) : price;
}
