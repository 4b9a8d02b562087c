// Aura types that take some control from their bearer; units/control.js draws the consequences.
/** @import { AuraStat } from "../aura-hooks.js" */

import { AuraType } from "realmsmith/protocol";
import { addFlat } from "../../units/modifiers.js";
import { AuraInterrupt } from "../attributes.js";
import { auraModifies } from "../aura-hooks.js";

/** @param {number} type @param {AuraStat} state */
function inflicts(type, state) {
  auraModifies.add(type, ({ aura, detail: modifiers }) => {
    addFlat(modifiers, state, 1);
    if (aura.interruptFlags & AuraInterrupt.Damage) addFlat(modifiers, "fragileControl", 1);
  });
}

inflicts(AuraType.ModRoot, "rooted");
inflicts(AuraType.ModStun, "stunned");
inflicts(AuraType.ModFear, "feared");
inflicts(AuraType.ModConfuse, "confused");
inflicts(AuraType.ModSilence, "silenced");
inflicts(AuraType.ModPacify, "pacified");
inflicts(AuraType.ModPacifySilence, "silenced");
inflicts(AuraType.ModPacifySilence, "pacified");
inflicts(AuraType.ModDisarm, "disarmed");
