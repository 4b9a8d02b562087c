/** @import { Quest, Reputation } from "realmsmith/content" */
/** @import { Hook, Player } from "realmsmith/host" */
import { content, hook } from "realmsmith/host";
import { QuestFailure } from "realmsmith/protocol";
import { skillValue } from "../character/skills.js";
import { meets } from "../conditions/check.js";
import { maskAllows } from "../lib/numbers.js";
import { standingWith } from "../reputation/standing.js";
import { isEventActive } from "../spawns/calendar.js";
import { findEntry, hasDone, questEvents, questLog, timedQuests } from "./log.js";

/** @type {Hook<{ player: Player, quest: Quest }>} */
const requirements = hook("quest.requirements");

/** Adds a condition of taking any quest.
 * @param {(player: Player, quest: Quest) => boolean} isMet */
function questRequirement(isMet) {
  requirements.add((event) => {
    if (!isMet(event.player, event.quest)) event.cancel();
  });
}

/** Why a player cannot take a quest, as a QuestFailure, or null. LowLevel means that nothing else is in the way.
 * @param {Player} player @param {Quest} quest */
export function refusalToTake(player, quest) {
  if (findEntry(player, quest.id)) return QuestFailure.AlreadyOn;
  if (!requirements.run({ player, quest })) return QuestFailure.NotEligible;
  if (!questEvents.onOffer.run({ player, quest }, quest.id)) return QuestFailure.NotEligible;
  if (quest.timeLimit && timedQuests(player).length > 0) return QuestFailure.OnlyOneTimed;
  return player.level < quest.minLevel ? QuestFailure.LowLevel : null;
}

/** In the log and not failed.
 * @param {Player} player @param {number} quest */
export function isOn(player, quest) {
  return findEntry(player, quest)?.failed === false;
}

/** A repeatable quest that was handed in stands in nothing's way.
 * @param {Player} player @param {number} quest */
function hasBegun(player, quest) {
  return isOn(player, quest) || (hasDone(player, quest) && !content.quest(quest)?.repeatable);
}

/** Whether a test holds of a quest, and of all the quests that must go with it.
 * @param {Player} player @param {number} id @param {(player: Player, quest: number) => boolean} holds */
function opensTheWay(player, id, holds) {
  if (!holds(player, id)) return false;
  const group = content.quest(id)?.exclusiveGroup ?? 0;
  return group >= 0 || content.find("questsInExclusiveGroup", -group).every((other) => holds(player, other.id));
}

/** @param {Player} player @param {Reputation} reputation */
export function hasReached(player, { faction, value }) {
  return standingWith(player, faction) >= value;
}

questRequirement((player, { id, repeatable }) => repeatable || !hasDone(player, id));
questRequirement((player, { event }) => !event || isEventActive(player.world, event));
questRequirement((player, { races, classes }) => maskAllows(races, player.race) && maskAllows(classes, player.class));

questRequirement((player, { after, during }) => {
  if (after.length + during.length === 0) return true;
  return after.some((id) => opensTheWay(player, id, hasDone)) || during.some((id) => opensTheWay(player, id, isOn));
});

questRequirement((player, { next }) => !next || !hasBegun(player, next));
questRequirement(
  (player, { id }) =>
    !questLog(player).entries.some(({ quest, failed }) => !failed && content.quest(quest)?.next === id),
);
questRequirement((player, { condition }) => meets(player, condition));

questRequirement((player, { id, exclusiveGroup }) => {
  if (exclusiveGroup <= 0) return true;
  return content
    .find("questsInExclusiveGroup", exclusiveGroup)
    .every((other) => other.id === id || !hasBegun(player, other.id));
});

questRequirement((player, { requiredSkill, requiredSkillRank }) => {
  return !requiredSkill || skillValue(player, requiredSkill) >= Math.max(1, requiredSkillRank);
});

questRequirement((player, { minReputation, maxReputation }) => {
  if (minReputation.faction && !hasReached(player, minReputation)) return false;
  return !maxReputation.faction || !hasReached(player, maxReputation);
});
