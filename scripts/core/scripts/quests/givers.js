// Dealing with the creatures and game objects that give quests and take them back.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, GuidLike, Player } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { Field, NpcFlags, QuestFailure, QuestGiverStatus } from "realmsmith/protocol";
import { attend, closeGossip, gossipOpening } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { findUsable, GameObjectType, isGameObject, objectUsed } from "../objects/use.js";
import { findSeen, isCreature } from "../units/kinds.js";
import { findEntry, isComplete } from "./log.js";
import { showDetails, showProgress, showReward } from "./pages.js";
import { refusalToTake } from "./requirements.js";
import { rewardQuest } from "./rewards.js";
import { acceptQuest } from "./taking.js";

/** @param {Entity} giver */
function startedBy(giver) {
  return content.find(isGameObject(giver) ? "questsStartedByGameObject" : "questsStartedByCreature", giver.entry);
}

/** @param {Entity} giver */
function endedBy(giver) {
  return content.find(isGameObject(giver) ? "questsEndedByGameObject" : "questsEndedByCreature", giver.entry);
}

/** @param {Player} player @param {Entity} giver */
function toHandIn(player, giver) {
  return endedBy(giver).filter((quest) => findEntry(player, quest.id));
}

/** @param {Player} player @param {Entity} giver */
function onOffer(player, giver) {
  return startedBy(giver).filter((quest) => refusalToTake(player, quest) === null);
}

/** The mark over a giver's head.
 * @param {Player} player @param {Entity} giver */
function statusOf(player, giver) {
  const awaited = toHandIn(player, giver);
  if (awaited.some((quest) => isComplete(player, quest))) return QuestGiverStatus.Reward;
  const refusals = startedBy(giver).map((quest) => refusalToTake(player, quest));
  if (refusals.includes(null)) return QuestGiverStatus.Available;
  if (awaited.length > 0) return QuestGiverStatus.Incomplete;
  return refusals.includes(QuestFailure.LowLevel) ? QuestGiverStatus.Unavailable : QuestGiverStatus.None;
}

/** @param {Quest} quest @param {number} icon */
function listed({ id, level, title }, icon) {
  return { quest: id, icon, level, title };
}

/** @param {Player} player @param {Entity} giver */
function listQuests(player, giver) {
  const iconOf = (/** @type {Quest} */ quest) =>
    isComplete(player, quest) ? QuestGiverStatus.RewardRepeatable : QuestGiverStatus.Incomplete;
  return [
    ...toHandIn(player, giver).map((quest) => listed(quest, iconOf(quest))),
    ...onOffer(player, giver).map((quest) => listed(quest, QuestGiverStatus.Available)),
  ];
}

/** @param {Player} player @param {Entity} giver @param {number} id */
function showQuest(player, giver, id) {
  const awaited = toHandIn(player, giver).find((quest) => quest.id === id);
  if (awaited) return showProgress(player, giver, awaited);
  const offered = onOffer(player, giver).find((quest) => quest.id === id);
  if (offered) showDetails(player, giver, offered);
  else closeGossip(player);
}

/** @param {Player} player @param {Entity} giver */
function greet(player, giver) {
  const quests = listQuests(player, giver);
  if (quests.length === 1) showQuest(player, giver, quests[0].quest);
  else player.send("SMSG_QUESTGIVER_QUEST_LIST", { giver, quests });
}

/** @param {Player} player @param {GuidLike} guid */
function findGiver(player, guid) {
  return findNpc(player, guid, NpcFlags.QuestGiver) ?? findUsable(player, guid);
}

/** The giver and the quest that a request names, if the giver is at hand and has the quest in a list.
 * @param {Player} player @param {{ giver: GuidLike, quest: number }} message @param {(giver: Entity) => Quest[]} list */
function findDealing(player, message, list) {
  const giver = findGiver(player, message.giver);
  const quest = giver && list(giver).find(({ id }) => id === message.quest);
  return giver && quest ? { giver, quest } : null;
}

gossipOpening.add(({ self, player, quests }) => {
  if (isGameObject(self) || self.get(Field.npcFlags) & NpcFlags.QuestGiver) quests.push(...listQuests(player, self));
});

objectUsed.add(GameObjectType.QuestGiver, ({ self, player }) => greet(player, self));

onMessage("CMSG_QUESTGIVER_STATUS_QUERY", ({ player, message }) => {
  const giver = findSeen(player, message.giver);
  if (isCreature(giver) || isGameObject(giver))
    player.send("SMSG_QUESTGIVER_STATUS", { giver, status: statusOf(player, giver) });
});

onMessage("CMSG_QUESTGIVER_HELLO", ({ player, message }) => {
  const giver = findNpc(player, message.giver, NpcFlags.QuestGiver);
  if (!giver) return;
  attend(giver);
  greet(player, giver);
});

for (const name of /** @type {const} */ (["CMSG_QUESTGIVER_QUERY_QUEST", "CMSG_QUESTGIVER_COMPLETE_QUEST"])) {
  onMessage(name, ({ player, message }) => {
    const giver = findGiver(player, message.giver);
    if (giver) showQuest(player, giver, message.quest);
  });
}

onMessage("CMSG_QUESTGIVER_ACCEPT_QUEST", ({ player, message }) => {
  const dealing = findDealing(player, message, startedBy);
  closeGossip(player);
  if (dealing) acceptQuest(player, dealing.quest, dealing.giver);
});

onMessage("CMSG_QUESTGIVER_REQUEST_REWARD", ({ player, message }) => {
  const dealing = findDealing(player, message, endedBy);
  if (dealing && isComplete(player, dealing.quest)) showReward(player, dealing.giver, dealing.quest);
});

onMessage("CMSG_QUESTGIVER_CHOOSE_REWARD", ({ player, message }) => {
  const dealing = findDealing(player, message, endedBy);
  if (!dealing || !rewardQuest(player, dealing.quest, dealing.giver, message.choice)) return;
  showQuest(player, dealing.giver, dealing.quest.next);
});

onMessage("CMSG_QUESTGIVER_CANCEL", ({ player }) => closeGossip(player));
