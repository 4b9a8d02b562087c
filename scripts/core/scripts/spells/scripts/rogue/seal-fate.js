import { SpellEffect } from "realmsmith/protocol";
import { procScript } from "../../procs.js";

const SEAL_FATE = 14186;

// The family mask that databases give it also takes in Eviscerate.
procScript(SEAL_FATE, {
  when: ({ occasion }) => occasion.spell?.effects.some(({ type }) => type === SpellEffect.AddComboPoints),
});
