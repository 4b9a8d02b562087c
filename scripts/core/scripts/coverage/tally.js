/** @import { Hook } from "realmsmith/host" */

/** A section of the coverage report. Rows that lack the same thing count as one line.
 * @param {(string | null)[]} gaps What each row lacks. */
export function tally(gaps) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const gap of gaps) if (gap) counts.set(gap, (counts.get(gap) ?? 0) + 1);
  const missing = [...counts].map(([name, count]) => ({ name, count }));
  return { supported: gaps.filter((gap) => !gap).length, total: gaps.length, missing };
}

/** Whether a pack has a handler for a row in any of some hooks.
 * @param {Record<string, Hook<any>>} hooks @param {number} id */
export function isScripted(hooks, id) {
  return Object.values(hooks).some((hook) => hook.has(id));
}
