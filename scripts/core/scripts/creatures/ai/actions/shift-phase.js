import { phaseOf, setPhase } from "../interpreter.js";
import { aiActions } from "../registry.js";

aiActions.add("shiftPhase", ({ self, action }) => setPhase(self, phaseOf(self) + action.amount));
