/** @import { Stat } from "../../units/modifiers.js" */
import { AuraType } from "realmsmith/protocol";
import { addPercent } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

/** @param {number} type @param {Stat} stat */
function hastens(type, stat) {
  auraModifies.add(type, ({ amount, detail: modifiers }) => {
    // A gain of 25 percent gives a quarter more swings; a loss of 25 makes each a quarter longer.
    addPercent(modifiers, stat, amount >= 0 ? amount : (100 * amount) / (100 - amount));
  });
}

hastens(AuraType.ModAttackSpeed, "haste");
hastens(AuraType.ModAttackSpeed, "rangedHaste");
hastens(AuraType.ModMeleeHaste, "haste");
hastens(AuraType.ModRangedHaste, "rangedHaste");
hastens(AuraType.ModCastingSpeedNotStack, "castHaste");
