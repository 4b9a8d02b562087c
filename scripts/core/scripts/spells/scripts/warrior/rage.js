// Abilities that change how a warrior gains rage.

import { row } from "../../../lib/rows.js";
import { addPercent } from "../../../units/modifiers.js";
import { gatherModifiers } from "../../../units/stats.js";
import { findAura } from "../../aura-readers.js";
import { procScript } from "../../procs.js";

const BERSERKER_RAGE = { aura: 18499, moreFromWounds: 30 };
const UNBRIDLED_WRATH = 12322;

gatherModifiers.add("player", ({ unit, modifiers }) => {
  if (findAura(unit, BERSERKER_RAGE.aura)) addPercent(modifiers, "rageRegeneration", BERSERKER_RAGE.moreFromWounds);
});

// Some databases give every rank one rate for each minute, and a pause, in place of the chance that the talent states.
procScript(UNBRIDLED_WRATH, { chance: ({ aura }) => row("spell", aura.spell).proc.chance, cooldown: 0 });
