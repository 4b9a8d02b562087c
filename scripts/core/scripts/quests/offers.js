// Which quests a creature or a game object has for a player.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, Player } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { QuestFailure, QuestGiverStatus } from "realmsmith/protocol";
import { isGameObject } from "../objects/template.js";
import { findSeen, isCreature } from "../units/kinds.js";
import { Reaction, reaction } from "../units/reaction.js";
import { isEscorted } from "./escorts.js";
import { findEntry, hasDone, isComplete } from "./log.js";
import { isOn, refusalToTake } from "./requirements.js";
import { isOpenErrand } from "./rewards.js";

/** A giver shows no mark for a quest that is more levels than these below or above the player. */
const MarkedWithin = Object.freeze({ Below: 4, Above: 7 });

/** @param {Entity} giver */
export function startedBy(giver) {
  if (isGameObject(giver)) return content.find("questsStartedByGameObject", giver.entry);
  return isEscorted(giver) ? [] : content.find("questsStartedByCreature", giver.entry);
}

/** @param {Entity} giver */
export function endedBy(giver) {
  return content.find(isGameObject(giver) ? "questsEndedByGameObject" : "questsEndedByCreature", giver.entry);
}

/** @param {Player} player @param {Entity} giver */
export function toHandIn(player, giver) {
  return endedBy(giver).filter((quest) => isOn(player, quest.id) || isOpenErrand(player, quest));
}

/** @param {Player} player @param {Entity} giver */
export function onOffer(player, giver) {
  const awaited = toHandIn(player, giver).map(({ id }) => id);
  return startedBy(giver).filter((quest) => !awaited.includes(quest.id) && refusalToTake(player, quest) === null);
}

/** @param {Player} player @param {Quest} quest */
function markToHandIn(player, quest) {
  if (findEntry(player, quest.id))
    return isComplete(player, quest) ? QuestGiverStatus.Reward : QuestGiverStatus.Incomplete;
  return quest.repeatable ? QuestGiverStatus.RewardRepeatable : QuestGiverStatus.Reward;
}

/** @param {Player} player @param {Quest} quest */
function markToTake(player, quest) {
  const refusal = refusalToTake(player, quest);
  if (refusal === QuestFailure.LowLevel && quest.minLevel - player.level <= MarkedWithin.Above)
    return QuestGiverStatus.Unavailable;
  if (refusal !== null) return QuestGiverStatus.None;
  if (hasDone(player, quest.id) || isOpenErrand(player, quest)) return QuestGiverStatus.RewardRepeatable;
  const outgrown = quest.level > 0 && player.level - quest.level > MarkedWithin.Below;
  return outgrown ? QuestGiverStatus.Chat : QuestGiverStatus.Available;
}

/** The mark over a giver's head. The client's numbers rise with their importance.
 * @param {Player} player @param {Entity} giver */
function markOf(player, giver) {
  if (isCreature(giver) && reaction(giver, player) === Reaction.Hostile) return QuestGiverStatus.None;
  return Math.max(
    QuestGiverStatus.None,
    ...toHandIn(player, giver).map((quest) => markToHandIn(player, quest)),
    ...startedBy(giver).map((quest) => markToTake(player, quest)),
  );
}

/** @param {Quest} quest @param {number} icon */
function listed({ id, level, title }, icon) {
  return { quest: id, icon, level, title };
}

/** The lines of a giver's window.
 * @param {Player} player @param {Entity} giver */
export function listQuests(player, giver) {
  const iconOf = (/** @type {Quest} */ quest) =>
    Math.min(markToHandIn(player, quest), QuestGiverStatus.RewardRepeatable);
  return [
    ...toHandIn(player, giver).map((quest) => listed(quest, iconOf(quest))),
    ...onOffer(player, giver).map((quest) => listed(quest, QuestGiverStatus.Available)),
  ];
}

onMessage("CMSG_QUESTGIVER_STATUS_QUERY", ({ player, message }) => {
  const giver = findSeen(player, message.giver);
  if (isCreature(giver) || isGameObject(giver))
    player.send("SMSG_QUESTGIVER_STATUS", { giver, status: markOf(player, giver) });
});
