import { chooseSignals } from "../auto-signals.js";
import { aiActions } from "../registry.js";

aiActions.add("autoSignals", ({ self, action }) => chooseSignals(self, action.amount));
