// A totem's spells gain from its master's spell power.
import { healingPower, spellPower } from "../combat/bonuses.js";
import { masterOf } from "../units/masters.js";
import { addFlat, DAMAGE_DONE } from "../units/modifiers.js";
import { gatherModifiers } from "../units/stats.js";
import { isTotem } from "./summoning.js";

gatherModifiers.add("creature", ({ unit, modifiers }) => {
  const master = isTotem(unit) ? masterOf(unit) : null;
  if (!master) return;
  for (const [school, stat] of DAMAGE_DONE.entries()) addFlat(modifiers, stat, spellPower(master, school));
  addFlat(modifiers, "healingDone", healingPower(master));
});
