// Taking a quest, and giving it up.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, Player } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { giveItems, reportLedgerFailure } from "../items/receiving.js";
import { castSpell } from "../spells/cast.js";
import { activeQuests, addEntry, freeLogSlot, LOG_SLOTS, questEvents, questLog, removeEntry, showLog } from "./log.js";
import { refusalToTake } from "./requirements.js";

/** @param {Player} player @param {Quest} quest */
function handOverStartItem(player, { startItem: item, startItemCount }) {
  const count = content.item(item) ? startItemCount - player.countItem(item) : 0;
  const failure = count > 0 ? giveItems(player, { reason: "quest", give: [{ item, count }] }, "given") : null;
  if (failure) reportLedgerFailure(player, failure);
  return failure === null;
}

/** What a player still has of the item that came with a quest, as an exchange takes it.
 * @param {Player} player @param {Quest} quest */
export function leftOfStartItem(player, { startItem: item, startItemCount }) {
  const count = content.item(item) ? Math.min(startItemCount, player.countItem(item)) : 0;
  return count > 0 ? [{ item, count }] : [];
}

/** Puts a quest in the log, or tells the player why not.
 * @param {Player} player @param {Quest} quest @param {Entity | null} giver */
export function acceptQuest(player, quest, giver) {
  const reason = refusalToTake(player, quest);
  const slot = freeLogSlot(player);
  if (reason !== null) player.send("SMSG_QUESTGIVER_QUEST_INVALID", { reason });
  else if (slot === undefined) player.send("SMSG_QUESTLOG_FULL");
  if (reason !== null || slot === undefined || !handOverStartItem(player, quest)) return false;
  addEntry(player, quest, slot);
  const spell = content.spell(quest.startSpell);
  if (spell) castSpell(player, spell, { triggered: true });
  questEvents.onAccept.run({ player, quest, giver }, quest.id);
  return true;
}

onMessage("CMSG_QUESTLOG_REMOVE_QUEST", ({ player, message }) => {
  const quest = activeQuests(player).find(({ entry }) => entry.slot === message.slot)?.quest;
  if (!quest) return;
  const { failure } = player.exchange({ reason: "quest", take: leftOfStartItem(player, quest) });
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
