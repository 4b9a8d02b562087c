import { content, events } from "realmsmith/host";
import { classSpells } from "../spells/class-spells.js";
import { factsOf } from "../spells/facts.js";

events.coverageAsked.add(({ report }) => {
  /** All ranks of a spell that lack the same thing count as one line. @type {Map<string, number>} */
  const gaps = new Map();
  const spells = classSpells();
  let supported = 0;
  for (const { spell, classId } of spells) {
    const { unsupported } = factsOf(spell);
    const gap = unsupported && `${content.class(classId)?.name}: ${spell.name} lacks ${unsupported}`;
    if (gap) gaps.set(gap, (gaps.get(gap) ?? 0) + 1);
    else supported++;
  }
  const missing = [...gaps].map(([name, count]) => ({ name, count }));
  report.class_spells = { supported, total: spells.length, missing };
});
