// What the rolls and the bonuses need to know of a spell, worked out once for each.
/** @import { Spell, SpellEffect as EffectRow } from "realmsmith/content" */
import { AuraType, SpellEffect, SpellSchool } from "realmsmith/protocol";
import { Hand } from "../units/stats.js";
import { Attribute, DefenseType, hasAttribute } from "./attributes.js";

/**
 * @typedef {object} SpellTraits
 * @property {number} hand The weapon that it would use.
 * @property {boolean} martial It is a blow or a shot, rather than magic.
 * @property {boolean} damages At once.
 * @property {boolean} heals At once or over time.
 * @property {number} period Of its healing or damage over time; 0 without any.
 * @property {boolean} canCrit
 * @property {boolean} area
 * @property {boolean} ownMechanics Some effect has a mechanic that the spell as a whole has not.
 * @property {boolean} binary It does more than damage, so it is resisted whole or not at all.
 */

const DAMAGING = [
  SpellEffect.SchoolDamage,
  SpellEffect.HealthLeech,
  SpellEffect.PowerBurn,
  SpellEffect.PowerDrain,
  SpellEffect.EnvironmentalDamage,
  SpellEffect.WeaponDamage,
  SpellEffect.WeaponDamageNoSchool,
  SpellEffect.NormalizedWeaponDmg,
  SpellEffect.WeaponPercentDamage,
];
const HEALING = [SpellEffect.Heal, SpellEffect.HealMaxHealth];
const OVER_TIME = [AuraType.PeriodicDamage, AuraType.PeriodicHeal, AuraType.PeriodicLeech];
const HINDERING = [
  AuraType.ModDecreaseSpeed,
  AuraType.ModRoot,
  AuraType.ModStun,
  AuraType.ModFear,
  AuraType.ModConfuse,
  AuraType.ModCharm,
  AuraType.ModPossess,
  AuraType.ModSilence,
  AuraType.ModPacify,
  AuraType.ModPacifySilence,
  AuraType.ModDisarm,
  AuraType.ModResistance,
  AuraType.ModDamageTaken,
];

/** @type {Map<number, SpellTraits>} */
const cache = new Map();

/** @param {EffectRow} effect */
function hinders({ type, aura }) {
  return HINDERING.includes(aura) || type === SpellEffect.InterruptCast || type === SpellEffect.KnockBack;
}

/** @param {Spell} spell */
function handOf(spell) {
  if (spell.defenseType === DefenseType.Ranged || hasAttribute(spell, Attribute.AutoRepeat)) return Hand.Ranged;
  return hasAttribute(spell, Attribute.NeedsOffHand) ? Hand.Off : Hand.Main;
}

/** @param {Spell} spell @returns {SpellTraits} */
function findTraits(spell) {
  const { effects, defenseType, school } = spell;
  return {
    hand: handOf(spell),
    martial: defenseType === DefenseType.Melee || defenseType === DefenseType.Ranged,
    damages: effects.some(({ type }) => DAMAGING.includes(type)),
    heals: effects.some(({ type, aura }) => HEALING.includes(type) || aura === AuraType.PeriodicHeal),
    period: effects.find(({ aura }) => OVER_TIME.includes(aura))?.period ?? 0,
    canCrit: !hasAttribute(spell, Attribute.CannotCrit) && effects.some(({ aura }) => aura === AuraType.None),
    ownMechanics: effects.some(({ mechanic }) => mechanic !== 0 && mechanic !== spell.mechanic),
    area: effects.some(({ radius }) => radius > 0),
    binary: defenseType === DefenseType.Magic && school !== SpellSchool.Physical && effects.some(hinders),
  };
}

/** @param {Spell} spell */
export function traitsOf(spell) {
  let traits = cache.get(spell.id);
  if (!traits) {
    traits = findTraits(spell);
    cache.set(spell.id, traits);
  }
  return traits;
}
