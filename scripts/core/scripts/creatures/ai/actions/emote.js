import { emote } from "../../../chat/speech.js";
import { pick } from "../../../lib/random.js";
import { aiActions } from "../registry.js";

aiActions.add("emote", ({ self, action }) => {
  const animation = pick(action.choices);
  if (animation > 0) emote(self, animation);
});
