import { setMovement } from "../../routine.js";
import { aiActions } from "../registry.js";

aiActions.add("setMovement", ({ self, action }) => setMovement(self, action.movement, action.radius, true));
