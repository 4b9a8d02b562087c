// Aura types that make their bearer hit more often or harder. Some count only with a weapon of the spell's kind.
/** @import { Stat } from "../../units/modifiers.js" */
/** @import { AuraEffect } from "../aura-hooks.js" */

import { content } from "realmsmith/host";
import { AuraType, ItemClass } from "realmsmith/protocol";
import { firesAmmunition } from "../../items/ammunition.js";
import { fitsWeapon, gear } from "../../items/gear.js";
import { DAMAGE_OF_SPIRIT, SPELL_CRIT, WEAPON_CRIT, WEAPON_DAMAGE, WEAPON_HIT } from "../../units/combat-stats.js";
import { isPlayer } from "../../units/kinds.js";
import { addFlat, addPercent, DAMAGE_DONE, ofSchools } from "../../units/modifiers.js";
import { auraModifies } from "../aura-hooks.js";
import { modifiesSchools } from "./schools.js";
import { modifiesStat } from "./simple-stats.js";

/** @param {number} type @param {typeof addFlat} combine @param {readonly Stat[]} byHand
 * @param {(effect: AuraEffect) => Stat[]} withAnyWeapon */
function modifiesWeapons(type, combine, byHand, withAnyWeapon) {
  auraModifies.add(type, ({ self, aura, effect, amount, detail: modifiers }) => {
    const spell = isPlayer(self) ? content.spell(aura.spell) : null;
    const stats =
      spell?.equippedItemClass === ItemClass.Weapon
        ? byHand.filter((_, hand) => fitsWeapon(spell, gear(self), hand))
        : withAnyWeapon(effect);
    for (const stat of stats) combine(modifiers, stat, amount);
  });
}

modifiesWeapons(AuraType.ModHitChance, addFlat, WEAPON_HIT, () => ["hit"]);
modifiesWeapons(AuraType.ModCritPercent, addFlat, WEAPON_CRIT, () => ["crit"]);
modifiesWeapons(AuraType.ModDamageDone, addFlat, WEAPON_DAMAGE, ({ misc }) => ofSchools(DAMAGE_DONE, misc));
modifiesWeapons(AuraType.ModDamagePercentDone, addPercent, WEAPON_DAMAGE, ({ misc }) => ofSchools(DAMAGE_DONE, misc));

// Whatever weapon its spell names: some databases give quivers the spell of an ammunition pouch.
auraModifies.add(AuraType.ModRangedAmmoHaste, ({ self, amount, detail: modifiers }) => {
  if (isPlayer(self) && firesAmmunition(self)) addPercent(modifiers, "rangedHaste", amount);
});

modifiesStat(AuraType.ModOffHandDamagePct, addPercent, "offHandDamage");
modifiesStat(AuraType.ModRangedAttackPowerPct, addPercent, "rangedAttackPower");
modifiesStat(AuraType.ModSpellHitChance, addFlat, "spellHit");
modifiesStat(AuraType.ModSpellCritChance, addFlat, "spellCrit");
modifiesSchools(AuraType.ModSpellCritChanceSchool, addFlat, SPELL_CRIT);
modifiesSchools(AuraType.ModSpellDamageOfStatPercent, addFlat, DAMAGE_OF_SPIRIT);
