// What a quest asks for before it can be handed in.
/** @import { Player } from "realmsmith/host" */
import { events } from "realmsmith/host";
import { itemsReceived } from "../items/receiving.js";
import { questDropOffered } from "../loot/looting.js";
import { reputationChanged } from "../reputation/standing.js";
import { activeQuests, questLog, questObjective, showLog } from "./log.js";
import { isBarredByRaid } from "./raids.js";
import { hasReached } from "./requirements.js";

questObjective((_, quest, entry) => quest.targets.every(({ count }, index) => (entry.counts[index] ?? 0) >= count));
questObjective((player, quest) => quest.collect.every(({ item, count }) => player.countItem(item) >= count));
questObjective((player, quest) => player.money >= quest.requiredMoney);
questObjective(
  (player, { requiredReputation }) => !requiredReputation.faction || hasReached(player, requiredReputation),
);
questObjective((_, quest, entry) => !quest.needsEvent || entry.eventDone);

/** The items that a player's quests ask for or use, with how many.
 * @param {Player} player */
export function wantedItems(player) {
  return activeQuests(player).flatMap(({ quest, entry }) => (entry.failed ? [] : [...quest.collect, ...quest.sources]));
}

/** @param {Player} player @param {number} item */
function countWanted(player, item) {
  return wantedItems(player).reduce((most, wanted) => (wanted.item === item ? Math.max(most, wanted.count) : most), 0);
}

/** @param {{ player: Player }} event */
function recount({ player }) {
  if (questLog(player).entries.length > 0) showLog(player);
}

questDropOffered.add((event) => {
  const { player, item } = event;
  const held = player.countItem(item);
  event.wanted ||= activeQuests(player).some(({ quest, entry }) => {
    if (entry.failed || isBarredByRaid(player, quest)) return false;
    return [...quest.collect, ...quest.sources].some((wanted) => wanted.item === item && held < wanted.count);
  });
});

itemsReceived.add(({ player, entry: item, count }) => {
  const counted = Math.min(count, countWanted(player, item) - (player.countItem(item) - count));
  if (counted > 0) player.send("SMSG_QUESTUPDATE_ADD_ITEM", { item, count: counted });
});

events.inventoryChanged.add(recount);
reputationChanged.add(recount);

events.reloaded.add(({ world, changes }) => {
  if (changes.some(({ kind }) => kind === "quest")) for (const player of world.players()) showLog(player);
});
