// Aura types whose misc is a mask of the kinds of creature that they count against.
/** @import { Stat } from "../../units/modifiers.js" */
import { AuraType, CreatureType } from "realmsmith/protocol";
import { maskHas } from "../../lib/numbers.js";
import { addFlat, addPercent, noModifiers } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

/** @param {number} type @param {typeof addFlat} combine @param {Stat} stat */
function modifiesVersus(type, combine, stat) {
  auraModifies.add(type, ({ effect, amount, detail: modifiers }) => {
    modifiers.versus ??= {};
    for (let kind = CreatureType.Beast; kind <= CreatureType.Totem; kind++) {
      if (!maskHas(effect.misc, kind)) continue;
      modifiers.versus[kind] ??= noModifiers();
      combine(modifiers.versus[kind], stat, amount);
    }
  });
}

modifiesVersus(AuraType.ModDamageDoneCreature, addFlat, "damage");
modifiesVersus(AuraType.ModDamageDoneVersus, addPercent, "damage");
modifiesVersus(AuraType.ModCritPercentVersus, addPercent, "critDamage");
modifiesVersus(AuraType.ModFlatSpellDamageVersus, addFlat, "spellDamage");
modifiesVersus(AuraType.ModMeleeAttackPowerVersus, addFlat, "attackPower");
modifiesVersus(AuraType.ModRangedAttackPowerVersus, addFlat, "rangedAttackPower");
