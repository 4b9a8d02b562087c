import { pick } from "../../../lib/random.js";
import { playSound } from "../../lines.js";
import { aiActions } from "../registry.js";

aiActions.add("sound", ({ self, action }) => {
  const sound = pick(action.choices);
  if (sound > 0) playSound(self, sound);
});
