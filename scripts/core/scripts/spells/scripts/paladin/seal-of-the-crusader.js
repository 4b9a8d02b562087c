import { AuraType } from "realmsmith/protocol";
import { addPercent } from "../../../units/modifiers.js";
import { auraModifies } from "../../aura-hooks.js";

const SEAL = 21082;

// Each blow is weaker by as much as they come faster.
auraModifies.add(AuraType.ModAttackSpeed, ({ aura, amount, detail: modifiers }) => {
  if (aura.firstRank === SEAL) addPercent(modifiers, "mainHandDamage", (-100 * amount) / (100 + amount));
});
