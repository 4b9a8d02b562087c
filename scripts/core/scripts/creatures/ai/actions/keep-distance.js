import { setStance } from "../../chasing.js";
import { aiActions } from "../registry.js";

aiActions.add("keepDistance", ({ self, action }) => setStance(self, { standOff: action.radius, side: action.angle }));
