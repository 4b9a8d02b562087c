import { callForHelp } from "../../help.js";
import { aiActions } from "../registry.js";

aiActions.add("callForHelp", ({ self, action }) => callForHelp(self, action.radius));
