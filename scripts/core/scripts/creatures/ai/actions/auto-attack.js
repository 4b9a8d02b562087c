import { mind } from "../../mind.js";
import { aiActions } from "../registry.js";

aiActions.add("autoAttack", ({ self, action }) => {
  mind(self).swings = action.on;
});
