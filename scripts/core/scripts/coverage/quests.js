/** @import { Quest, QuestTarget } from "realmsmith/content" */

import { content, events } from "realmsmith/host";
import { conditionGap } from "../conditions/check.js";
import { scriptGap } from "../db-scripts/run.js";
import { row } from "../lib/rows.js";
import { QuestFlags, questEvents } from "../quests/log.js";
import { factsOf } from "../spells/facts.js";
import { chainsTo } from "./causes.js";
import { areAllHostile, cannotBeAttacked } from "./standoffs.js";
import { isScripted, tally } from "./tally.js";

/** @param {number} id */
function spellGap(id) {
  const spell = content.spell(id);
  return spell && factsOf(spell).unsupported;
}

/** Whether a conversation with a creature has an end, which counts as its death does.
 * @param {number} menu @param {number[]} earlier @returns {boolean} */
function canBeTalkedThrough(menu, earlier = []) {
  const options = earlier.includes(menu) ? [] : (content.gossipMenu(menu)?.options ?? []);
  return options.some((option) => option.closes || canBeTalkedThrough(option.menu, [menu, ...earlier]));
}

/** A creature that nobody can see or attack is a marker for code to give credit for, unless a row does.
 * @param {Quest} quest @param {QuestTarget} target */
function lacksCredit(quest, { creature: id, spell }) {
  const creature = spell ? null : content.creature(id);
  if (!creature || !(creature.traits.invisible || cannotBeAttacked(quest, creature))) return false;
  if (canBeTalkedThrough(creature.gossipMenu)) return false;
  return content.find("creaturesCountingAs", id).length + chainsTo("credit", id).length === 0;
}

/** @param {Quest} quest */
function lacksPeace(quest) {
  const isBegunOtherwise = quest.giverObjects.length + content.find("itemsStartingQuest", quest.id).length > 0;
  if (!isBegunOtherwise && areAllHostile(quest, quest.givers)) return true;
  return quest.enderObjects.length === 0 && areAllHostile(quest, quest.enders);
}

/** Whether an item comes only of a spell that nothing in the rules casts, or of quests that need such an item.
 * @param {number} item @param {number[]} onward The items that it is needed for. @returns {boolean} */
function lacksMaker(item, onward = []) {
  if (onward.includes(item)) return true;
  if (content.find("spellsCreatingItem", item).length === 0 || chainsTo("item", item).length > 0) return false;
  if (content.find("lootWithItem", item).length + content.find("creaturesSelling", item).length > 0) return false;
  return content
    .find("questsGivingItem", item)
    .every(
      ({ startItem, collect }) => startItem !== item && collect.some((it) => lacksMaker(it.item, [item, ...onward])),
    );
}

/** A pack that declares a quest answers for its objectives.
 * @param {Quest} quest */
function objectiveGap(quest) {
  const { id, needsEvent, targets, collect } = quest;
  if (isScripted(questEvents, id)) return null;
  if (needsEvent && chainsTo("event", id).length === 0) return "something to bring about its event";
  if (targets.some((target) => lacksCredit(quest, target))) return "credit for a target that cannot be attacked";
  if (lacksPeace(quest)) return "something to win over a hostile giver or ender";
  return collect.some(({ item }) => lacksMaker(item)) ? "something to cast the spell that makes an item" : null;
}

/** What the rules lack of a quest's requirements, objectives and rewards, or null.
 * @param {Quest} quest */
export function questGap(quest) {
  if (quest.flags & QuestFlags.AutoRewarded) return "a reward with no giver";
  const spells = [quest.startSpell, quest.rewardCast || quest.rewardSpell, ...quest.targets.map(({ spell }) => spell)];
  const scripts = [quest.startScript, quest.rewardScript];
  const gaps = [objectiveGap(quest), conditionGap(quest.condition), ...scripts.map(scriptGap), ...spells.map(spellGap)];
  return gaps.find(Boolean) ?? null;
}

events.coverageAsked.add(({ report }) => {
  report.quests = tally(content.ids("quest").map((id) => questGap(row("quest", id))));
  report.database_scripts = tally(content.ids("script").map(scriptGap));
  report.conditions = tally(content.ids("condition").map(conditionGap));
});
