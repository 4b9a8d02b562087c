/** @import { AIAction, AIRule } from "realmsmith/content" */
import { content, events } from "realmsmith/host";
import { conditionGap } from "../conditions/check.js";
import { aiActions, aiEvents } from "../creatures/ai/registry.js";
import { targetFinders } from "../creatures/targets.js";
import { factsOf } from "../spells/facts.js";
import { tally } from "./tally.js";

/** @param {number} id */
function spellGap(id) {
  const spell = content.spell(id);
  return spell ? factsOf(spell).unsupported : "a missing spell";
}

/** @param {string} word */
function targetGap(word) {
  return word in targetFinders ? null : `target ${word}`;
}

/** @param {AIAction} action */
function actionGap({ type, target, spell }) {
  if (!aiActions.has(type)) return `action ${type}`;
  return targetGap(target) ?? (type === "cast" ? spellGap(spell) : null);
}

/** A rule counts only if all of it works, down to the spells that it casts.
 * @param {AIRule} rule */
function ruleGap({ event, condition, actions }) {
  if (!aiEvents.has(event)) return `event ${event}`;
  return conditionGap(condition) ?? actions.map(actionGap).find(Boolean) ?? null;
}

events.coverageAsked.add(({ report }) => {
  const templates = content.ids("creature").flatMap((id) => content.creature(id) ?? []);
  report.creature_ai_rows = tally(templates.flatMap(({ ai }) => ai.map(ruleGap)));
  report.creature_spells = tally(
    templates.flatMap(({ spellList }) => spellList.map(({ spell, target }) => targetGap(target) ?? spellGap(spell))),
  );
});
