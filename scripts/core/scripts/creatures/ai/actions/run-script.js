import { startOneOf } from "../../../db-scripts/run.js";
import { aiActions } from "../registry.js";

aiActions.add("runScript", ({ self, action, target }) => startOneOf(action.scripts, self, target));
