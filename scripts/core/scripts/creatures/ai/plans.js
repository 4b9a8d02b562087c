// A kind of creature's AI rules, sorted once by when they can run.
/** @import { AIRule, CastOptions } from "realmsmith/content" */
/** @import { Creature } from "realmsmith/host" */
/** @import { AiEvent } from "./registry.js" */
import { content } from "realmsmith/host";
import { mind } from "../mind.js";
import { aiEvents } from "./registry.js";

/** `casts` is how the rule casts, if it does.
 * @typedef {{ index: number, rule: AIRule, event: AiEvent, skipPhases: number, casts: CastOptions | null }} Step */
/** `watched` has the steps to look at in each mode of the mind.
 * @typedef {{ steps: Step[], raised: Record<string, Step[]>, watched: Record<string, Step[]> }} Plan */

/** @type {Map<number, Plan | null>} */
const plans = new Map();

/** @param {readonly AIRule[]} rules @returns {Plan} */
function makePlan(rules) {
  /** @type {Plan} */
  const plan = { steps: [], raised: {}, watched: { idle: [], fighting: [], returning: [], dead: [] } };
  rules.forEach((rule, index) => {
    const event = aiEvents.get(rule.event);
    if (!event) return;
    const step = {
      index,
      rule,
      event,
      skipPhases: rule.skipPhases,
      casts: rule.actions.find(({ type }) => type === "cast")?.options ?? null,
    };
    plan.steps.push(step);
    if (!event.watched) plan.raised[rule.event] = [...(plan.raised[rule.event] ?? []), step];
    else
      for (const mode of event.watched === "always" ? ["idle", "fighting"] : [event.watched])
        plan.watched[mode].push(step);
  });
  return plan;
}

/** Null for a creature with no rules.
 * @param {Creature} creature */
export function planOf(creature) {
  return planOfKind(mind(creature).bornAs);
}

/** @param {number} bornAs */
export function planOfKind(bornAs) {
  let plan = plans.get(bornAs);
  if (plan === undefined) {
    const rules = content.creature(bornAs)?.ai ?? [];
    plan = rules.length > 0 ? makePlan(rules) : null;
    plans.set(bornAs, plan);
  }
  return plan;
}
