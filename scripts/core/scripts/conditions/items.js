/** @import { Player } from "realmsmith/host" */
import { wornItems } from "../items/slots.js";
import { playerTest } from "./check.js";

/** @param {Player} player @param {number} entry */
function countWithBank(player, entry) {
  return player.items().reduce((sum, item) => sum + (item.entry === entry ? item.count : 0), 0);
}

playerTest(
  "hasItem",
  (player, { item, count, inBank }) => (inBank ? countWithBank(player, item) : player.countItem(item)) >= count,
);
playerTest("wearsItem", (player, { item }) => wornItems(player).some(({ entry }) => entry === item));
