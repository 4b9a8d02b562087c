// The windows of a quest giver.
/** @import { ItemCount, Quest } from "realmsmith/content" */
/** @import { Entity, GuidLike, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { QuestProgress } from "realmsmith/protocol";
import { QuestFlags } from "./log.js";
import { canHandIn, rewardMoney } from "./rewards.js";

/** @param {readonly ItemCount[]} list */
function describeItems(list) {
  return list.map(({ item, count }) => ({ item, count, display: content.item(item)?.display }));
}

/** @param {Player} player @param {GuidLike} giver @param {Quest} quest */
function describeRewards(player, giver, quest) {
  return {
    giver,
    quest: quest.id,
    title: quest.title,
    choices: describeItems(quest.choices),
    rewards: describeItems(quest.rewards),
    money: rewardMoney(player, quest),
    spell: content.spell(quest.rewardSpell)?.clientSpell,
  };
}

/** @param {Player} player @param {GuidLike} giver A creature, a game object, an item or a player. @param {Quest} quest */
export function showDetails(player, giver, quest) {
  const { details, summary } = quest;
  const emotes = quest.detailsEmotes.map(({ emote, delay }) => ({ emote, delay }));
  player.send("SMSG_QUESTGIVER_QUEST_DETAILS", {
    ...describeRewards(player, giver, quest),
    ...(quest.flags & QuestFlags.HiddenRewards ? { choices: [], rewards: [], money: 0 } : {}),
    details,
    summary,
    emotes,
    canAccept: true,
  });
}

/** @param {Player} player @param {Entity} giver @param {Quest} quest */
export function showReward(player, giver, quest) {
  const emotes = quest.rewardEmotes.map(({ emote, delay }) => ({ emote, delay }));
  const text = quest.rewardText;
  player.send("SMSG_QUESTGIVER_OFFER_REWARD", {
    ...describeRewards(player, giver, quest),
    text,
    emotes,
    canComplete: true,
  });
}

/** Asks for what the quest needs, or goes straight to the reward if there is nothing to hand over.
 * @param {Player} player @param {Entity} giver @param {Quest} quest */
export function showProgress(player, giver, quest) {
  const complete = canHandIn(player, quest);
  if (complete && quest.collect.length === 0) return showReward(player, giver, quest);
  player.send("SMSG_QUESTGIVER_REQUEST_ITEMS", {
    giver,
    quest: quest.id,
    title: quest.title,
    text: quest.progressText,
    emote: complete ? quest.completeEmote : quest.incompleteEmote,
    closeOnCancel: true,
    money: quest.requiredMoney,
    items: describeItems(quest.collect),
    progress: complete ? QuestProgress.Complete : QuestProgress.Incomplete,
  });
}
