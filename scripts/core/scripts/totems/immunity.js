// A totem can be struck, but not healed, cursed or caught in a blast.

import { scaleHealing } from "../combat/healing.js";
import { auraPlacing } from "../spells/aura-hooks.js";
import { isTotem } from "./summoning.js";

auraPlacing.add((event) => {
  if (isTotem(event.unit) && event.terms.caster !== event.unit) event.cancel();
});

scaleHealing.add((healing) => {
  if (!isTotem(healing.target)) return;
  healing.amount = 0;
  healing.cancel();
});
