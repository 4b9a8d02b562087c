// The names of the modifiers that each school or each weapon has. "Against" is what others have against the unit.
import { bySchool } from "./modifiers.js";

/** @template {string} S @param {S} suffix */
function byHand(suffix) {
  return /** @type {const} */ ([`mainHand${suffix}`, `offHand${suffix}`, `ranged${suffix}`]);
}

/** For a stat that is the same for either hand.
 * @template {string} S @param {S} suffix */
function byReach(suffix) {
  return /** @type {const} */ ([`melee${suffix}`, `melee${suffix}`, `ranged${suffix}`]);
}

// By SpellSchool.
export const SPELL_CRIT = bySchool("SpellCrit");
export const SPELL_CRIT_AGAINST = bySchool("CritAgainst");
export const SPELL_HIT_AGAINST = bySchool("HitAgainst");
export const DAMAGE_OF_SPIRIT = bySchool("DamageOfSpirit");
export const HEALING_TAKEN = bySchool("HealingTaken");
export const PENETRATION = bySchool("Penetration");
export const WARD = bySchool("Ward");

// By Hand.
export const WEAPON_CRIT = byHand("Crit");
export const WEAPON_HIT = byHand("Hit");
export const WEAPON_DAMAGE = byHand("Damage");
export const WEAPON_CRIT_AGAINST = byReach("CritAgainst");
export const WEAPON_HIT_AGAINST = byReach("HitAgainst");
export const REACH_DAMAGE_TAKEN = byReach("DamageTaken");
export const POWER_AGAINST = byReach("PowerAgainst");
