// Aura types whose misc is a mask of schools.
/** @import { Modifiers, Stat } from "../../units/modifiers.js" */
import { AuraType } from "realmsmith/protocol";
import { addFlat, addPercent, DAMAGE_TAKEN, ofSchools } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

/** @param {number} type @param {(modifiers: Modifiers, stat: Stat, amount: number) => void} combine
 * @param {readonly Stat[]} stats */
export function modifiesSchools(type, combine, stats) {
  auraModifies.add(type, ({ effect, amount, detail: modifiers }) => {
    for (const stat of ofSchools(stats, effect.misc)) combine(modifiers, stat, amount);
  });
}

modifiesSchools(AuraType.ModDamageTaken, addFlat, DAMAGE_TAKEN);
modifiesSchools(AuraType.ModDamagePercentTaken, addPercent, DAMAGE_TAKEN);
