// Aura types whose amount goes straight to one stat.
/** @import { Modifiers, Stat } from "../../units/modifiers.js" */
import { AuraType } from "realmsmith/protocol";
import { addFlat, addPercent } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

/** @param {number} type @param {(modifiers: Modifiers, stat: Stat, amount: number) => void} combine @param {Stat} stat */
export function modifiesStat(type, combine, stat) {
  auraModifies.add(type, ({ amount, detail: modifiers }) => combine(modifiers, stat, amount));
}

modifiesStat(AuraType.ModIncreaseHealth, addFlat, "health");
modifiesStat(AuraType.ModIncreaseHealthPercent, addPercent, "health");
modifiesStat(AuraType.ModAttackPower, addFlat, "attackPower");
modifiesStat(AuraType.ModAttackPowerPct, addPercent, "attackPower");
modifiesStat(AuraType.ModRangedAttackPower, addFlat, "rangedAttackPower");
modifiesStat(AuraType.ModDodgePercent, addFlat, "dodge");
modifiesStat(AuraType.ModParryPercent, addFlat, "parry");
modifiesStat(AuraType.ModBlockPercent, addFlat, "block");
modifiesStat(AuraType.ModScale, addPercent, "size");
modifiesStat(AuraType.ModRegen, addFlat, "healthRegeneration");
modifiesStat(AuraType.ModHealthRegenInCombat, addFlat, "steadyHealthRegeneration");
