/** @import { LootEntry } from "realmsmith/content" */
import { content } from "realmsmith/host";
import { chance, pick, roll } from "../lib/random.js";

/** @typedef {{ item: number, count: number, questOnly: boolean, taken: boolean }} Drop */

/** Tables can refer to each other in a ring. */
const DEEPEST_REFERENCE = 5;

/** At most one of a group: those with a chance have it, and those with none share what is left.
 * @param {LootEntry[]} group @returns {LootEntry | undefined} */
function pickFromGroup(group) {
  let left = Math.random() * 100;
  for (const entry of group) {
    left -= entry.chance;
    if (left < 0) return entry;
  }
  return pick(group.filter((entry) => entry.chance === 0));
}

/** @param {readonly LootEntry[]} entries */
function pickEntries(entries) {
  const picked = [];
  /** @type {Map<number, LootEntry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const { group } = entry;
    if (group > 0) groups.set(group, [...(groups.get(group) ?? []), entry]);
    else if (chance(entry.chance)) picked.push(entry);
  }
  for (const group of groups.values()) {
    const entry = pickFromGroup(group);
    if (entry) picked.push(entry);
  }
  return picked;
}

/** Rolls a loot table. Entries under a condition never drop, since the content does not say what it is.
 * @param {number} table @returns {Drop[]} */
export function rollLoot(table, depth = 0) {
  const entries = depth <= DEEPEST_REFERENCE ? content.loot(table)?.entries : null;
  return pickEntries(entries ?? []).flatMap((entry) => {
    if (entry.conditional) return [];
    const count = roll(entry.count.min, entry.count.max);
    if (entry.table) return Array.from({ length: count }).flatMap(() => rollLoot(entry.table, depth + 1));
    return count > 0 && content.item(entry.item)
      ? [{ item: entry.item, count, questOnly: entry.questOnly, taken: false }]
      : [];
  });
}
