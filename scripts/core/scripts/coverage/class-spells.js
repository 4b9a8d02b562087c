import { content, events } from "realmsmith/host";
import { classSpells } from "../spells/class-spells.js";
import { factsOf } from "../spells/facts.js";
import { tally } from "./tally.js";

events.coverageAsked.add(({ report }) => {
  const gaps = classSpells().map(({ spell, classId }) => {
    const { unsupported } = factsOf(spell);
    return unsupported && `${content.class(classId)?.name}: ${spell.name} lacks ${unsupported}`;
  });
  report.class_spells = tally(gaps);
});
