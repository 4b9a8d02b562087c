import { fight } from "../../../combat/engagement.js";
import { changeThreatBy } from "../../../combat/threat.js";
import { aiActions } from "../registry.js";

aiActions.add("scaleAllThreat", ({ self, action }) => {
  for (const foe of fight(self).foes) changeThreatBy(foe, action.amount);
});
