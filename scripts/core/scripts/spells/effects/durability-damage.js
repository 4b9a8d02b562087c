/** @import { Unit } from "realmsmith/host" */
import { SpellEffect } from "realmsmith/protocol";
import { itemsToWear, wear, wearByPercent } from "../../combat/durability.js";
import { OWN } from "../../items/slots.js";
import { isPlayer } from "../../units/kinds.js";
import { effects } from "../hooks.js";

/** An effect's misc is a slot; this one stands for all that is worn, and any below it for the bags too. */
const ALL_WORN = -1;

/** @param {Unit} target @param {number} slot */
function itemsIn(target, slot) {
  if (!isPlayer(target)) return [];
  return slot <= ALL_WORN ? itemsToWear(target, slot < ALL_WORN) : [target.itemAt(OWN, slot) ?? []].flat();
}

effects.add(SpellEffect.DurabilityDamage, ({ target, effect, amount }) => {
  for (const item of itemsIn(target, effect.misc)) wear(item, amount);
});

effects.add(SpellEffect.DurabilityDamagePct, ({ target, effect, amount }) => {
  if (amount > 0) for (const item of itemsIn(target, effect.misc)) wearByPercent(item, amount);
});
