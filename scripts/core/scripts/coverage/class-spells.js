/** @import { Spell } from "realmsmith/content" */
import { content, events } from "realmsmith/host";
import { classSpells } from "../spells/class-spells.js";
import { factsOf, needsScript } from "../spells/facts.js";

/** A missing script is named with its spell, and any other gap by itself, so that its count says what it is worth.
 * @param {Spell} spell @param {number} classId @param {string} lacking */
function nameGap(spell, classId, lacking) {
  return needsScript(lacking) ? `${content.class(classId)?.name} ${spell.name}: ${lacking}` : lacking;
}

events.coverageAsked.add(({ report }) => {
  /** @type {Map<string, number>} */
  const gaps = new Map();
  const spells = classSpells();
  let supported = 0;
  for (const { spell, classId } of spells) {
    const { unsupported } = factsOf(spell);
    const gap = unsupported && nameGap(spell, classId, unsupported);
    if (gap) gaps.set(gap, (gaps.get(gap) ?? 0) + 1);
    else supported++;
  }
  const missing = [...gaps].map(([name, count]) => ({ name, count }));
  report.class_spells = { supported, total: spells.length, missing };
});
