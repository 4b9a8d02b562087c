/** @import { AuraEffect } from "../aura-hooks.js" */
import { AuraType } from "realmsmith/protocol";
import { ATTRIBUTES, addFlat, addPercent } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";

/** A negative misc means all five.
 * @param {AuraEffect} effect */
function attributesOf({ misc }) {
  return misc < 0 ? ATTRIBUTES : ATTRIBUTES.slice(misc, misc + 1);
}

auraModifies.add(AuraType.ModStat, ({ effect, amount, detail: modifiers }) => {
  for (const attribute of attributesOf(effect)) addFlat(modifiers, attribute, amount);
});

for (const type of [AuraType.ModPercentStat, AuraType.ModTotalStatPercentage]) {
  auraModifies.add(type, ({ effect, amount, detail: modifiers }) => {
    for (const attribute of attributesOf(effect)) addPercent(modifiers, attribute, amount);
  });
}
