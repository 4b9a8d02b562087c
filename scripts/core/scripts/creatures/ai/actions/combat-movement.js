import { setStance } from "../../chasing.js";
import { mind } from "../../mind.js";
import { aiActions } from "../registry.js";

aiActions.add("combatMovement", ({ self, action }) => {
  setStance(self, { chases: action.on });
  if (action.melee) mind(self).swings = action.on;
});
