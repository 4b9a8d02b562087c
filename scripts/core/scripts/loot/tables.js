/** @import { LootEntry } from "realmsmith/content" */
import { content, settings } from "realmsmith/host";
import { chance, pick, pickByChance, roll } from "../lib/random.js";

/** Its conditions are its entry's and those of the references that led to it.
 * @typedef {{ item: number, count: number, questOnly: boolean, conditions: number[] }} Rolled */
/** @typedef {Pick<LootEntry, "item" | "table" | "chance" | "questOnly" | "condition"> & { min: number, max: number }} Entry */

/** Tables can refer to each other in a ring. */
const DEEPEST_REFERENCE = 5;

/** Plain copies, as a table is rolled on every kill and can have hundreds of entries.
 * @type {Map<number, { single: Entry[], groups: Entry[][] }>} */
export const tables = new Map();

/** @param {number} id */
function tableOf(id) {
  let table = tables.get(id);
  if (table) return table;
  /** @type {Entry[][]} */
  const byGroup = [[]];
  for (const { item, table: inner, chance: percent, count, group, questOnly, condition } of content.loot(id)?.entries ??
    []) {
    byGroup[group] ??= [];
    byGroup[group].push({ item, table: inner, chance: percent, min: count.min, max: count.max, questOnly, condition });
  }
  const [single, ...groups] = Object.values(byGroup);
  table = { single, groups };
  tables.set(id, table);
  return table;
}

/** At most one of a group: those with a chance have it, and those with none share what is left.
 * @param {Entry[]} group @returns {Entry | undefined} */
function pickFromGroup(group) {
  return pickByChance(group) ?? pick(group.filter((entry) => entry.chance === 0));
}

/** @param {number} table @param {(condition: number) => boolean} applies Entries of which it says no take no part.
 * @param {number[]} path The conditions of the references that led here, with 0 for none. @returns {Rolled[]} */
export function rollLoot(table, applies = () => true, path = []) {
  if (path.length > DEEPEST_REFERENCE) return [];
  const { single, groups } = tableOf(table);
  const takesPart = (/** @type {Entry} */ entry) => !entry.condition || applies(entry.condition);
  const picked = single.filter((entry) => chance(entry.chance * settings.dropRate) && takesPart(entry));
  for (const group of groups) {
    const entry = pickFromGroup(group.filter(takesPart));
    if (entry) picked.push(entry);
  }
  return picked.flatMap(({ item, table: inner, min, max, questOnly, condition }) => {
    const count = roll(min, max);
    const conditions = [...path, condition];
    if (inner) return Array.from({ length: count }).flatMap(() => rollLoot(inner, applies, conditions));
    return count > 0 && content.item(item) ? [{ item, count, questOnly, conditions: conditions.filter(Boolean) }] : [];
  });
}
