// Each fire spell that hits makes the next likelier to be critical, until the charges have gone on critical ones.

import { SpellSchool } from "realmsmith/protocol";
import { row } from "../../../lib/rows.js";
import { addAura, removeAuras } from "../../aura.js";
import { auraEvents } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { ProcFlag, ProcOutcome, procScript } from "../../procs.js";

const COMBUSTION = 11129;
const HEAT = 28682;

procScript(COMBUSTION, { outcomes: ProcOutcome.critical });

procScript(HEAT, {
  flags: ProcFlag.DealHarmfulSpell,
  chance: 100,
  when: ({ occasion }) => occasion.school === SpellSchool.Fire && occasion.amount + occasion.absorbed > 0,
  run({ self }) {
    if (findAura(self, COMBUSTION)) addAura(self, row("spell", HEAT));
  },
});

for (const spell of [COMBUSTION, HEAT]) {
  auraEvents.onRemove.add(spell, ({ self, reason }) => {
    removeAuras(self, reason, (aura) => aura.spell === COMBUSTION || aura.spell === HEAT);
  });
}
