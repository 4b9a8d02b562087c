/** @import { Quest } from "realmsmith/content" */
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

/** A pack that declares a quest answers for its event.
 * @param {Quest} quest */
function eventGap({ id, needsEvent }) {
  if (!needsEvent || isScripted(questEvents, id)) return null;
  return chainsTo("event", id).length > 0 ? null : "something to bring about its event";
}

/** What the rules lack of a quest's requirements, objectives and rewards, or null.
 * @param {Quest} quest */
export function questGap(quest) {
  if (quest.rewardLetter) return "mail";
  if (quest.flags & QuestFlags.AutoRewarded) return "a reward with no giver";
  const spells = [quest.startSpell, quest.rewardCast || quest.rewardSpell, ...quest.targets.map(({ spell }) => spell)];
  const scripts = [quest.startScript, quest.completeScript];
  const gaps = [eventGap(quest), conditionGap(quest.condition), ...scripts.map(scriptGap), ...spells.map(spellGap)];
  return gaps.find(Boolean) ?? null;
}

events.coverageAsked.add(({ report }) => {
  report.quests = tally(content.ids("quest").map((id) => questGap(row("quest", id))));
  report.database_scripts = tally(content.ids("script").map(scriptGap));
  report.conditions = tally(content.ids("condition").map(conditionGap));
});
