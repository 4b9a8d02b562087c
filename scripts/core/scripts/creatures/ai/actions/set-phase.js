import { pick } from "../../../lib/random.js";
import { setPhase } from "../interpreter.js";
import { aiActions } from "../registry.js";

aiActions.add("setPhase", ({ self, action }) => {
  const phase = pick(action.choices);
  if (phase >= 0) setPhase(self, phase);
});
