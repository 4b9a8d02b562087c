import { setStandState } from "../../../units/posture.js";
import { aiActions } from "../registry.js";

aiActions.add("setStandState", ({ self, action }) => setStandState(self, action.amount));
