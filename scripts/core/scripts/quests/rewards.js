/** @import { ItemCount, Quest } from "realmsmith/content" */
/** @import { Entity, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { giveExperience, maxLevel } from "../character/levels.js";
import { giveItems, reportLedgerFailure } from "../items/receiving.js";
import { clamp } from "../lib/numbers.js";
import { giveReputation } from "../reputation/gains.js";
import { castSpell } from "../spells/cast.js";
import { isComplete, questEvents, questLog, removeEntry } from "./log.js";
import { leftOfStartItem } from "./taking.js";

/** A quest is worth its full experience up to this many levels above its own, and then less with each. */
const FULL_EXPERIENCE_LEVELS = 5;
const LOSS_PER_LEVEL = 0.2;
const LEAST_SHARE = 0.1;

/** Negative if the quest costs money.
 * @param {Player} player @param {Quest} quest */
export function rewardMoney(player, { money, maxLevelMoney, requiredMoney }) {
  return money - requiredMoney + (player.level >= maxLevel(player) ? maxLevelMoney : 0);
}

/** @param {Player} player @param {Quest} quest */
function rewardExperience(player, { experience, level }) {
  const outgrown = level > 0 ? player.level - level - FULL_EXPERIENCE_LEVELS : 0;
  return experience * clamp(1 - outgrown * LOSS_PER_LEVEL, LEAST_SHARE, 1);
}

/** @param {readonly ItemCount[]} list */
function plainCounts(list) {
  return list.filter(({ item }) => content.item(item)).map(({ item, count }) => ({ item, count }));
}

/** Takes what was collected and gives the items and money, all or nothing.
 * @param {Player} player @param {Quest} quest @param {number} choice @param {number} money */
function settle(player, quest, choice, money) {
  const collected = quest.collect.some(({ item }) => item === quest.startItem);
  const take = [...plainCounts(quest.collect), ...(collected ? [] : leftOfStartItem(player, quest))];
  const give = plainCounts([...quest.rewards, ...quest.choices.slice(choice, choice + 1)]);
  const failure = giveItems(player, { reason: "quest", money, take, give }, "given");
  if (failure) reportLedgerFailure(player, failure);
  return failure === null;
}

/** Hands a quest in, if it is complete and the rewards fit.
 * @param {Player} player @param {Quest} quest @param {Entity} giver @param {number} choice */
export function rewardQuest(player, quest, giver, choice) {
  const money = rewardMoney(player, quest);
  if (!isComplete(player, quest) || choice >= Math.max(1, quest.choices.length)) return false;
  if (!settle(player, quest, choice, money)) return false;
  questLog(player).done[quest.id] = true;
  removeEntry(player, quest);
  for (const { faction, value } of quest.rewardReputation) giveReputation(player, faction, value);
  const experience = giveExperience(player, rewardExperience(player, quest));
  player.send("SMSG_QUESTGIVER_QUEST_COMPLETE", {
    quest: quest.id,
    experience,
    money,
    rewards: plainCounts(quest.rewards),
  });
  const spell = content.spell(quest.rewardCast || quest.rewardSpell);
  if (spell) castSpell(player, spell, { triggered: true });
  questEvents.onComplete.run({ player, quest, giver }, quest.id);
  return true;
}
