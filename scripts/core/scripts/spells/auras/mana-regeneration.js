import { AuraType, Power } from "realmsmith/protocol";
import { addFlat } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

auraModifies.add(AuraType.ModPowerRegen, ({ effect, amount, detail: modifiers }) => {
  if (effect.misc === Power.Mana) addFlat(modifiers, "manaRegeneration", amount);
});
