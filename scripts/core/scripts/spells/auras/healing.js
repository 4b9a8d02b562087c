import { AuraType } from "realmsmith/protocol";
import { HEALING_TAKEN } from "../../units/combat-stats.js";
import { addFlat, addPercent, keepStrongest } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";
import { modifiesSchools } from "./schools.js";
import { modifiesStat } from "./simple-stats.js";

modifiesStat(AuraType.ModHealingDone, addFlat, "healingDone");
modifiesStat(AuraType.ModHealingDonePercent, addPercent, "healingDone");
modifiesStat(AuraType.ModSpellHealingOfStatPercent, addFlat, "healingOfSpirit");
modifiesSchools(AuraType.ModHealing, addFlat, HEALING_TAKEN);

// Of the percentages of healing taken, only the worst and the best count.
auraModifies.add(AuraType.ModHealingPct, ({ amount, detail: modifiers }) => {
  keepStrongest(modifiers, amount < 0 ? "healingCut" : "healingBoost", amount);
});
