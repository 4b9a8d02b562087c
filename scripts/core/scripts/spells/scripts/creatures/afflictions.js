// Creatures' curses and diseases whose rows leave out what they lead to.
import { Field, Gender } from "realmsmith/protocol";
import { Identity } from "../../../units/fields.js";
import { auraEvents } from "../../aura-hooks.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";
import { procScript } from "../../procs.js";

const CURSE_OF_THE_EYE = { spell: 3360, male: 10651, female: 10653 };
const HEX_OF_JAMMALAN = { spell: 12479, effects: [12480, 12483] };
const MOSS_COVERED_FEET = { spell: 6870, fall: 6869 };
const TWISTED_REFLECTION = { spell: 21063, heal: 21064 };

spellEvents.onHit.add(CURSE_OF_THE_EYE.spell, ({ self, target }) => {
  const female = target.get(Field.identity, Identity.Gender) === Gender.Female;
  castProc(self, female ? CURSE_OF_THE_EYE.female : CURSE_OF_THE_EYE.male, target);
});

auraEvents.onRemove.add(HEX_OF_JAMMALAN.spell, ({ self, caster, reason }) => {
  if (caster && reason === "expired") for (const spell of HEX_OF_JAMMALAN.effects) castProc(caster, spell, self);
});

procScript(MOSS_COVERED_FEET.spell, { run: ({ self }) => castProc(self, MOSS_COVERED_FEET.fall, self) });

procScript(TWISTED_REFLECTION.spell, {
  run: ({ self, occasion }) => castProc(self, TWISTED_REFLECTION.heal, occasion.other),
});
