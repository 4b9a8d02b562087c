// Taking a quest, and giving it up.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, Hook, Item, Player } from "realmsmith/host" */
import { content, hook, now, onMessage } from "realmsmith/host";
import { Bonding } from "realmsmith/protocol";
import { startScript } from "../db-scripts/run.js";
import { giveItems, reportLedgerFailure } from "../items/receiving.js";
import { meetFaction } from "../reputation/standing.js";
import { castSpell } from "../spells/cast.js";
import { activeQuests, addEntry, freeLogSlot, LOG_SLOTS, questEvents, questLog, removeEntry, showLog } from "./log.js";
import { refusalToTake } from "./requirements.js";

/** What a giver sets going for a quest, unless the quest's script cancels it.
 * @type {Hook<{ player: Player, quest: Quest, giver: Entity }>} */
export const questGiven = hook("quest.given");

/** @param {Quest} quest @param {number} item */
function usesItem({ startItem, collect }, item) {
  return item === startItem || collect.some((wanted) => wanted.item === item);
}

/** Gives what comes with a quest, in exchange for the item that began it unless the quest needs that.
 * @param {Player} player @param {Quest} quest @param {Item | undefined} starter */
function handOverStartItem(player, quest, starter) {
  const count = content.item(quest.startItem) ? quest.startItemCount - player.countItem(quest.startItem) : 0;
  const give = count > 0 ? [{ item: quest.startItem, count }] : [];
  const take = starter && !usesItem(quest, starter.entry) ? [{ item: starter, count: 1 }] : [];
  const failure = give.length + take.length > 0 ? giveItems(player, { reason: "quest", take, give }, "given") : null;
  if (failure) reportLedgerFailure(player, failure);
  return failure === null;
}

/** What a player still has of the item that came with a quest, as an exchange takes it.
 * @param {Player} player @param {Quest} quest */
function leftOfStartItem(player, { startItem: item, startItemCount }) {
  const count = content.item(item) ? Math.min(startItemCount, player.countItem(item)) : 0;
  return count > 0 ? [{ item, count }] : [];
}

/** Puts a quest in the log, or tells the player why not.
 * @param {Player} player @param {Quest} quest @param {Entity | null} giver
 * @param {{ starter?: Item, deadline?: number }} options The item that begins it; the deadline of whoever shared it. */
export function acceptQuest(player, quest, giver, { starter, deadline } = {}) {
  const reason = refusalToTake(player, quest);
  const slot = freeLogSlot(player);
  if (reason !== null) player.send("SMSG_QUESTGIVER_QUEST_INVALID", { reason });
  else if (slot === undefined) player.send("SMSG_QUESTLOG_FULL");
  if (reason !== null || slot === undefined || !handOverStartItem(player, quest, starter)) return false;
  addEntry(player, quest, slot, quest.timeLimit ? deadline || now() + quest.timeLimit : 0);
  meetFaction(player, quest.requiredReputation.faction);
  const spell = content.spell(quest.startSpell);
  if (spell) castSpell(player, spell, { triggered: true });
  questEvents.onAccept.run({ player, quest, giver }, quest.id, () => {
    if (!giver?.exists) return;
    startScript(quest.startScript, giver, player);
    questGiven.run({ player, quest, giver });
  });
  return true;
}

/** What goes with a quest that is given up: its start item, and the quest items that nothing else in the log needs.
 * An item that begins the quest stays, or comes back in place of the start item.
 * @param {Player} player @param {Quest} quest */
function undoItems(player, quest) {
  const starters = content.find("itemsStartingQuest", quest.id).map(({ id }) => id);
  const others = activeQuests(player).filter((other) => other.quest.id !== quest.id);
  const isSpare = (/** @type {number} */ item) =>
    !starters.includes(item) && !others.some((other) => usesItem(other.quest, item));
  const handed = leftOfStartItem(player, quest).filter(({ item }) => isSpare(item));
  const gathered = [...new Set(quest.collect.map(({ item }) => item))]
    .filter((item) => item !== quest.startItem && content.item(item)?.bonding === Bonding.Quest && isSpare(item))
    .map((item) => ({ item, count: player.countItem(item) }));
  const returned = handed.length > 0 ? starters.slice(0, 1).filter((item) => player.countItem(item) === 0) : [];
  return { take: [...handed, ...gathered.filter(({ count }) => count > 0)], give: returned.map((item) => ({ item })) };
}

onMessage("CMSG_QUESTLOG_REMOVE_QUEST", ({ player, message }) => {
  const quest = activeQuests(player).find(({ entry }) => entry.slot === message.slot)?.quest;
  if (!quest) return;
  const failure = giveItems(player, { reason: "quest", ...undoItems(player, quest) }, "given");
  if (failure) return reportLedgerFailure(player, failure);
  removeEntry(player, quest);
  questEvents.onAbandon.run({ player, quest }, quest.id);
});

onMessage("CMSG_QUESTLOG_SWAP_QUEST", ({ player, message: { slot, toSlot } }) => {
  if (slot >= LOG_SLOTS || toSlot >= LOG_SLOTS) return;
  for (const entry of questLog(player).entries) {
    if (entry.slot === slot) entry.slot = toSlot;
    else if (entry.slot === toSlot) entry.slot = slot;
  }
  showLog(player);
});
