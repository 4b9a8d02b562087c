/** @import { Quest, QuestTarget } from "realmsmith/content" */
import { content, events } from "realmsmith/host";
import { conditionGap } from "../conditions/check.js";
import { scriptGap } from "../db-scripts/run.js";
import { row } from "../lib/rows.js";
import { QuestFlags, questEvents } from "../quests/log.js";
import { factsOf } from "../spells/facts.js";
import { chainsTo } from "./causes.js";
import { isScripted, tally } from "./tally.js";

/** @param {number} id */
function spellGap(id) {
  const spell = content.spell(id);
  return spell && factsOf(spell).unsupported;
}

/** An unseen creature is a marker for code to give credit for, unless a row does.
 * @param {QuestTarget} target */
function lacksCredit({ creature, spell }) {
  if (spell || !content.creature(creature)?.traits.invisible) return false;
  return content.find("creaturesCountingAs", creature).length + chainsTo("credit", creature).length === 0;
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
function objectiveGap({ id, needsEvent, targets, collect }) {
  if (isScripted(questEvents, id)) return null;
  if (needsEvent && chainsTo("event", id).length === 0) return "something to bring about its event";
  if (targets.some(lacksCredit)) return "something to give credit for an unseen target";
  return collect.some(({ item }) => lacksMaker(item)) ? "something to cast the spell that makes an item" : null;
}

/** What the rules lack of a quest's requirements, objectives and rewards, or null.
 * @param {Quest} quest */
export function questGap(quest) {
  if (quest.flags & QuestFlags.AutoRewarded) return "a reward with no giver";
  const spells = [quest.startSpell, quest.rewardCast || quest.rewardSpell, ...quest.targets.map(({ spell }) => spell)];
  const scripts = [quest.startScript, quest.completeScript];
  const gaps = [objectiveGap(quest), conditionGap(quest.condition), ...scripts.map(scriptGap), ...spells.map(spellGap)];
  return gaps.find(Boolean) ?? null;
}

events.coverageAsked.add(({ report }) => {
  report.quests = tally(content.ids("quest").map((id) => questGap(row("quest", id))));
  report.database_scripts = tally(content.ids("script").map(scriptGap));
  report.conditions = tally(content.ids("condition").map(conditionGap));
});
