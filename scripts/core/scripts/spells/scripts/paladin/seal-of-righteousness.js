/** @import { Unit } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { EquipmentSlot, InventoryType } from "realmsmith/protocol";
import { deliver, newHit } from "../../../combat/damage.js";
import { OWN } from "../../../items/slots.js";
import { isPlayer } from "../../../units/kinds.js";
import { Hand, sheet } from "../../../units/stats.js";
import { procScript } from "../../procs.js";
import { modifySpell, SpellMod } from "../../spell-modifiers.js";

const SEAL = 20154;
/** Improved Seal of Righteousness names only the judgement, and counts for the seal too. */
const JUDGEMENT = 20187;
/** What the log calls the damage of each rank. @type {Record<number, number>} */
const STRIKES = {
  20154: 25742,
  21084: 25742,
  20287: 25740,
  20288: 25739,
  20289: 25738,
  20290: 25737,
  20291: 25736,
  20292: 25735,
  20293: 25713,
};
/** The share of the seal's amount that a blow deals grows evenly with the weapon's speed. */
const FAST = { speed: 1500, share: 1 / 87 };
const SLOW = { speed: 4000, share: 1 / 25 };
const COEFFICIENT = { oneHanded: 0.1, twoHanded: 0.125 };

/** @param {Unit} unit */
function usesBothHands(unit) {
  const held = isPlayer(unit) && unit.itemAt(OWN, EquipmentSlot.MainHand);
  return held && content.item(held.entry)?.inventoryType === InventoryType.TwoHandedWeapon;
}

procScript(SEAL, {
  run({ self, aura, amount, occasion: { other } }) {
    const spell = content.spell(STRIKES[aura.spell] ?? aura.spell);
    const weapon = sheet(self).weapons[Hand.Main];
    if (!spell || !weapon || !other) return;
    const share = FAST.share + ((SLOW.share - FAST.share) * (weapon.speed - FAST.speed)) / (SLOW.speed - FAST.speed);
    const damage = modifySpell(self, content.spell(JUDGEMENT) ?? spell, SpellMod.AllEffects, amount * share);
    const hit = newHit("spell", self, other, damage, spell.school, spell);
    hit.coefficient = usesBothHands(self) ? COEFFICIENT.twoHanded : COEFFICIENT.oneHanded;
    hit.triggered = true;
    deliver(hit);
  },
});
