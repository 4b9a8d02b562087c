import { content } from "realmsmith/host";
import { isAlive } from "../../../units/life.js";
import { tryCast } from "../../casting.js";
import { aiActions } from "../registry.js";

aiActions.add("cast", ({ self, action, target }) => {
  const spell = content.spell(action.spell);
  if (!spell) return;
  // The dead have their last word at once.
  const triggered = action.options.triggered || !isAlive(self);
  tryCast(self, spell, target, triggered ? { ...action.options, triggered } : action.options);
});
