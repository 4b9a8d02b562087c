/** @import { Stat } from "../../units/modifiers.js" */
import { AuraType, Power } from "realmsmith/protocol";
import { addFlat, addPercent } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";
import { modifiesStat } from "./simple-stats.js";

/** @type {Record<number, Stat>} */
const REGENERATION = {
  [Power.Mana]: "manaRegeneration",
  [Power.Rage]: "rageRegeneration",
  [Power.Focus]: "focusRegeneration",
  [Power.Energy]: "energyRegeneration",
};
/** @type {Record<number, Stat>} */
const POOLS = { [Power.Mana]: "mana", [Power.Rage]: "rage", [Power.Energy]: "energy" };

/** @param {number} type @param {typeof addFlat} combine @param {Record<number, Stat>} stats By the Power in its misc. */
function modifiesPower(type, combine, stats) {
  auraModifies.add(type, ({ effect, amount, detail: modifiers }) => {
    if (effect.misc in stats) combine(modifiers, stats[effect.misc], amount);
  });
}

modifiesPower(AuraType.ModPowerRegen, addFlat, REGENERATION);
modifiesPower(AuraType.ModPowerRegenPercent, addPercent, REGENERATION);
modifiesPower(AuraType.ModIncreaseEnergy, addFlat, POOLS);
modifiesPower(AuraType.ModIncreaseEnergyPercent, addPercent, POOLS);

modifiesStat(AuraType.ModManaRegenInterrupt, addFlat, "castingRegeneration");
modifiesStat(AuraType.ModHealthRegenPercent, addPercent, "healthRegeneration");
modifiesStat(AuraType.ModRegenDuringCombat, addFlat, "combatRegeneration");
modifiesStat(AuraType.InterruptRegen, (modifiers, stat) => addFlat(modifiers, stat, 1), "keepsRage");
