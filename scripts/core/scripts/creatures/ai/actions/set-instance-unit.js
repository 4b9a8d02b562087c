import { setInstanceValue } from "../instance-values.js";
import { aiActions } from "../registry.js";

aiActions.add("setInstanceUnit", ({ self, action, target }) => {
  if (target) setInstanceValue(self.world, action.slot, target.guid);
});
