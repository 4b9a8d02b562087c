// Each class's hidden passive turns some of its defences into a state for a few seconds: for Revenge, Riposte,
// Mongoose Bite and Counterattack.
import { AuraState, setAuraState } from "../../units/aura-states.js";
import { auraEvents } from "../aura-hooks.js";
import { ProcOutcome, procScript } from "../procs.js";

const PASSIVES = { warrior: 5301, rogue: 16092, hunterDodge: 13358, hunterParry: 24949 };
const STATES = [
  { aura: 5302, state: AuraState.Defense },
  { aura: 24948, state: AuraState.HunterParry },
];

const { dodge, parry, block } = ProcOutcome;
procScript(PASSIVES.warrior, { outcomes: dodge | parry | block });
procScript(PASSIVES.rogue, { outcomes: parry });
procScript(PASSIVES.hunterDodge, { outcomes: dodge });
procScript(PASSIVES.hunterParry, { outcomes: parry });

for (const { aura, state } of STATES) {
  auraEvents.onApply.add(aura, ({ self }) => setAuraState(self, state, true));
  auraEvents.onRemove.add(aura, ({ self }) => setAuraState(self, state, false));
}
