import { chance } from "../../../lib/random.js";
import { row } from "../../../lib/rows.js";
import { readAuras } from "../../aura-hooks.js";
import { findAura, rankOf } from "../../aura-readers.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";
import { procScript } from "../../procs.js";

const BLIZZARD = 10;
const IMPROVED_BLIZZARD = 11185;
const CHILLS = [12484, 12485, 12486];
const ARCANE_CONCENTRATION = 11213;

procScript(IMPROVED_BLIZZARD, {
  run: ({ self, aura, occasion }) => castProc(self, CHILLS[rankOf(aura) - 1], occasion.other),
});

// A spell on the ground hits nobody as it is cast, so the talent's own proc never hears of it.
readAuras.add(ARCANE_CONCENTRATION);
spellEvents.onCast.add(BLIZZARD, ({ self }) => {
  const talent = findAura(self, ARCANE_CONCENTRATION);
  if (talent && chance(row("spell", talent.spell).proc.chance)) castProc(self, talent.effects[0].triggerSpell, self);
});
