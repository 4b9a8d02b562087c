// The conditions that content puts on loot, goods, gossip, quests and scripts.
/** @import { Condition } from "realmsmith/content" */
/** @import { Entity, Hook, Player } from "realmsmith/host" */
import { content, hook } from "realmsmith/host";
import { isPlayer } from "../units/kinds.js";

/** `subject` is whom the test is about, and `other` the other party.
 * @template [S=Entity] @typedef {(subject: S, condition: Condition, other: Entity | null) => boolean} Test */

/** Keyed by the test's word.
 * @type {Hook<{ subject: Entity, condition: Condition, other: Entity | null, holds: boolean }>} */
const tests = hook("condition.test");

const TRUE_OF_THE_ABSENT = ["deadOrAway", "partyDeadOrAway", "allDeadOrAway"];

/** @type {Map<number, string | null>} */
const gaps = new Map();

/** Adds a test of any entity, or of its world.
 * @param {Condition["test"]} name @param {Test} test */
export function conditionTest(name, test) {
  tests.add(name, (event) => {
    event.holds = test(event.subject, event.condition, event.other);
  });
}

/** Adds a test that only a player can pass.
 * @param {Condition["test"]} name @param {Test<Player>} test */
export function playerTest(name, test) {
  conditionTest(name, (subject, condition, other) => isPlayer(subject) && test(subject, condition, other));
}

/** @param {Condition} condition @param {number} value */
export function isInRange({ min, max }, value) {
  return value >= min && value <= max;
}

/** What the rules lack to decide a condition, or null.
 * @param {number} id @returns {string | null} */
export function conditionGap(id) {
  let gap = gaps.get(id);
  if (gap !== undefined) return gap;
  const condition = content.condition(id);
  if (!condition) gap = id ? "a missing condition" : null;
  else if (!tests.has(condition.test)) gap = `condition ${condition.test}`;
  else gap = condition.of.map(conditionGap).find(Boolean) ?? null;
  gaps.set(id, gap);
  return gap;
}

/** Whether a condition holds. 0 always does, and one that the rules cannot decide never does.
 * @param {Entity | null} player Or whoever else the condition is about. @param {number} id
 * @param {Entity | null} source Whoever is spoken to or looted, or a script's actor. */
export function meets(player, id, source = null) {
  if (!id) return true;
  const condition = content.condition(id);
  if (!condition || conditionGap(id)) return false;
  const subject = condition.ofSource ? source : player;
  if (!subject?.exists) return TRUE_OF_THE_ABSENT.includes(condition.test) !== condition.not;
  const event = { subject, condition, other: condition.ofSource ? player : source, holds: false };
  tests.run(event, condition.test);
  return event.holds !== condition.not;
}
