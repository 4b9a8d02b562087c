import { removeAuras } from "../../../spells/aura.js";
import { aiActions } from "../registry.js";

aiActions.add("removeAura", ({ action, target }) => {
  if (target) removeAuras(target, "removed", ({ spell }) => spell === action.spell);
});
