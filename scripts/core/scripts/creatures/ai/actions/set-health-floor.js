import { mind } from "../../mind.js";
import { aiActions } from "../registry.js";

aiActions.add("setHealthFloor", ({ self, action: { amount, percent } }) => {
  mind(self).healthFloor = percent ? Math.ceil((self.maxHealth * amount) / 100) : amount;
});
