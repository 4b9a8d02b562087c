import { setInstanceValue } from "../instance-values.js";
import { aiActions } from "../registry.js";

aiActions.add("setInstanceValue", ({ self, action }) => setInstanceValue(self.world, action.slot, action.amount));
