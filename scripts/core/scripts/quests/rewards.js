/** @import { ItemCount, Quest, Spell } from "realmsmith/content" */
/** @import { Entity, Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { QuestFailure, SpellEffect } from "realmsmith/protocol";
import { giveExperience, maxLevel } from "../character/levels.js";
import { startScript } from "../db-scripts/run.js";
import { giveItems, reportLedgerFailure } from "../items/receiving.js";
import { clamp } from "../lib/numbers.js";
import { earnReputation } from "../reputation/gains.js";
import { castSpell } from "../spells/cast.js";
import { factsOf } from "../spells/facts.js";
import { isCreature } from "../units/kinds.js";
import { oweLetter } from "./letters.js";
import { findEntry, isComplete, isCompleteAtOnce, questEvents, questLog, removeEntry } from "./log.js";
import { refusalToTake } from "./requirements.js";

/** A quest is worth all its experience and reputation up to this many levels above its own, and then less with each. */
const FULL_WORTH_LEVELS = 5;
const LOSS_PER_LEVEL = 0.2;
const LeastShare = Object.freeze({ Experience: 0.1, Reputation: 0.2 });
const HANDED_IN_AT_ONCE = 0;

/** @type {Record<string, number>} */
const REFUSALS = { noRoom: QuestFailure.InventoryFull, tooMany: QuestFailure.DuplicateItem };

/** Whether a quest is one that is handed in without being taken, and the player may do so.
 * @param {Player} player @param {Quest} quest */
export function isOpenErrand(player, quest) {
  return quest.method === HANDED_IN_AT_ONCE && refusalToTake(player, quest) === null;
}

/** @param {Player} player @param {Quest} quest */
export function canHandIn(player, quest) {
  if (findEntry(player, quest.id)) return isComplete(player, quest);
  return isOpenErrand(player, quest) && isCompleteAtOnce(player, quest);
}

/** Negative if the quest costs money.
 * @param {Player} player @param {Quest} quest */
export function rewardMoney(player, { money, maxLevelMoney, requiredMoney }) {
  return money - requiredMoney + (player.level >= maxLevel(player) ? maxLevelMoney : 0);
}

/** @param {Player} player @param {Quest} quest @param {number} least */
function shareOfWorth(player, { level }, least) {
  const outgrown = level > 0 ? player.level - level - FULL_WORTH_LEVELS : 0;
  return clamp(1 - outgrown * LOSS_PER_LEVEL, least, 1);
}

/** @param {readonly ItemCount[]} list */
function plainCounts(list) {
  return list.filter(({ item }) => content.item(item)).map(({ item, count }) => ({ item, count }));
}

/** Takes what was collected and gives the items and money, all or nothing.
 * @param {Player} player @param {Quest} quest @param {number} choice @param {number} money */
function settle(player, quest, choice, money) {
  const take = plainCounts(quest.collect);
  const give = plainCounts([...quest.rewards, ...quest.choices.slice(choice, choice + 1)]);
  const failure = giveItems(player, { reason: "quest", money, take, give }, "given");
  if (!failure) return true;
  if (failure in REFUSALS) player.send("SMSG_QUESTGIVER_QUEST_FAILED", { quest: quest.id, reason: REFUSALS[failure] });
  else reportLedgerFailure(player, failure);
  return false;
}

/** The giver casts a spell that is aimed at somebody, and the player one that works on its caster.
 * @param {Player} player @param {Entity} giver @param {Spell} spell */
function castReward(player, giver, spell) {
  const teaches = spell.effects.some(({ type }) => type === SpellEffect.LearnSpell);
  const { aim } = factsOf(spell);
  const caster = isCreature(giver) && aim && aim !== "enemy" && !teaches ? giver : player;
  castSpell(caster, spell, { target: player, triggered: true });
}

/** Hands a quest in, if it is complete and the rewards fit.
 * @param {Player} player @param {Quest} quest @param {Entity} giver @param {number} choice */
export function rewardQuest(player, quest, giver, choice) {
  const money = rewardMoney(player, quest);
  if (!canHandIn(player, quest) || choice >= Math.max(1, quest.choices.length)) return false;
  if (!settle(player, quest, choice, money)) return false;
  questLog(player).done[quest.id] = true;
  removeEntry(player, quest);
  const share = shareOfWorth(player, quest, LeastShare.Reputation);
  for (const { faction, value } of quest.rewardReputation) earnReputation(player, faction, value * share, "quest");
  const experience = giveExperience(player, quest.experience * shareOfWorth(player, quest, LeastShare.Experience));
  const rewards = plainCounts(quest.rewards);
  player.send("SMSG_QUESTGIVER_QUEST_COMPLETE", { quest: quest.id, experience, money, rewards });
  oweLetter(player, quest.rewardLetter, isCreature(giver) ? giver.entry : 0, quest.rewardLetterDelay);
  const spell = content.spell(quest.rewardCast || quest.rewardSpell);
  if (spell) castReward(player, giver, spell);
  questEvents.onReward.run({ player, quest, giver }, quest.id, () => startScript(quest.rewardScript, giver, player));
  return true;
}
