import { AuraType } from "realmsmith/protocol";
import { addPercent } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

for (const type of [AuraType.ModAttackSpeed, AuraType.ModMeleeHaste]) {
  auraModifies.add(type, ({ amount, detail: modifiers }) => {
    // A gain of 25 percent gives a quarter more swings; a loss of 25 makes each a quarter longer.
    addPercent(modifiers, "haste", amount >= 0 ? amount : (100 * amount) / (100 - amount));
  });
}
