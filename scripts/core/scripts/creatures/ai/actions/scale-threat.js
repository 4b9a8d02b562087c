import { findFoe } from "../../../combat/engagement.js";
import { changeThreatBy } from "../../../combat/threat.js";
import { aiActions } from "../registry.js";

aiActions.add("scaleThreat", ({ self, action, target }) => {
  const foe = target && findFoe(self, target);
  if (foe) changeThreatBy(foe, action.amount);
});
