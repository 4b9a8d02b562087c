import { engage } from "../../../combat/engagement.js";
import { findNearest } from "../../../lib/nearby.js";
import { summonCreature } from "../../summons.js";
import { aiActions } from "../registry.js";

const UNIQUE_WITHIN = 100;

aiActions.add("summon", ({ self, action, target }) => {
  if (action.unique && findNearest(self, "creature", action.creature, UNIQUE_WITHIN)) return;
  const at = action.at[0];
  const place = at ? { ...at.position, orientation: at.orientation } : null;
  // With no duration it goes as soon as it is out of combat.
  const summoned = summonCreature(self, action.creature, place, { idleFor: Math.max(1, action.duration) });
  if (target && target !== self) engage(summoned, target);
});
