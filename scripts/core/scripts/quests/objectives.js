// Killing, collecting, paying, and what a script must see to.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, Player } from "realmsmith/host" */
import { events } from "realmsmith/host";
import { killCredited } from "../combat/claims.js";
import { templateOf } from "../creatures/template.js";
import { itemsReceived } from "../items/receiving.js";
import { questDropOffered } from "../loot/looting.js";
import { activeQuests, findEntry, questLog, questObjective, showLog } from "./log.js";
import { hasReached } from "./requirements.js";

questObjective((_, quest, entry) => quest.targets.every(({ count }, index) => (entry.counts[index] ?? 0) >= count));
questObjective((player, quest) => quest.collect.every(({ item, count }) => player.countItem(item) >= count));
questObjective((player, quest) => player.money >= quest.requiredMoney);
questObjective(
  (player, { requiredReputation }) => !requiredReputation.faction || hasReached(player, requiredReputation),
);
questObjective((_, quest, entry) => !quest.needsEvent || entry.eventDone);

/** Counts a creature as killed, for every quest in the log that wants one.
 * @param {Player} player @param {number} creature @param {Entity | null} victim */
export function creditKill(player, creature, victim) {
  for (const { quest, entry } of activeQuests(player)) {
    quest.targets.forEach((target, index) => {
      const count = (entry.counts[index] ?? 0) + 1;
      if (target.creature !== creature || target.spell || count > target.count) return;
      entry.counts[index] = count;
      player.send("SMSG_QUESTUPDATE_ADD_KILL", {
        quest: quest.id,
        entry: creature,
        count,
        required: target.count,
        victim,
      });
      showLog(player);
    });
  }
}

/** Meets the objective of a quest that needs an event.
 * @param {Player} player @param {Quest} quest */
export function creditEvent(player, quest) {
  const entry = findEntry(player, quest.id);
  if (!entry || entry.eventDone) return;
  entry.eventDone = true;
  player.send("SMSG_QUESTUPDATE_COMPLETE", { quest: quest.id });
  showLog(player);
}

/** How many of an item a player's quests ask for.
 * @param {Player} player @param {number} item */
function countWanted(player, item) {
  const wanted = activeQuests(player).flatMap(({ quest }) => [...quest.collect, ...quest.sources]);
  return Math.max(0, ...wanted.filter((other) => other.item === item).map(({ count }) => count));
}

killCredited.add(({ player, victim }) => {
  const seen = player.sees(victim) ? victim : null;
  for (const creature of [victim.entry, ...templateOf(victim).killCredit]) creditKill(player, creature, seen);
});

questDropOffered.add((event) => {
  event.wanted ||= event.player.countItem(event.item) < countWanted(event.player, event.item);
});

itemsReceived.add(({ player, entry: item, count }) => {
  const counted = Math.min(count, countWanted(player, item) - (player.countItem(item) - count));
  if (counted > 0) player.send("SMSG_QUESTUPDATE_ADD_ITEM", { item, count: counted });
});

events.inventoryChanged.add(({ player }) => {
  if (questLog(player).entries.length > 0) showLog(player);
});

events.reloaded.add(({ world, changes }) => {
  if (changes.some(({ kind }) => kind === "quest")) for (const player of world.players()) showLog(player);
});
