"use lean";
/** @typedef {"strength" | "agility" | "stamina" | "intellect" | "spirit"} Attribute */
/** @typedef {"physical" | "holy" | "fire" | "nature" | "frost" | "shadow" | "arcane"} School */
/**
 * @typedef {`${School}${"BaseResistance" | "Ward" | "Penetration" | "SpellCrit" | "CritAgainst" | "HitAgainst"}`
 *   | `${School}${"DamageOfSpirit" | "HealingTaken"}` | `${"mainHand" | "offHand" | "ranged"}${"Crit" | "Hit" | "Damage"}`
 *   | `${"melee" | "ranged"}${"DamageTaken" | "CritAgainst" | "HitAgainst" | "PowerAgainst"}`
 *   | `${"mechanic" | "dispel"}Resistance${number}` | `${"mana" | "rage" | "focus" | "energy"}Regeneration`
 *   | "spellHit" | "spellCrit" | "areaAvoidance" | "blockValue" | "armorOfIntellect" | "rage" | "energy"
 *   | "healingDone" | "healingOfSpirit" | "healingCut" | "healingBoost" | "damage" | "spellDamage" | "critDamage"
 *   | "castingRegeneration" | "combatRegeneration" | "keepsRage"} CombatStat
 */
/**
 * @typedef {Attribute | `${School}Resistance` | `${School}DamageDone` | `${School}DamageTaken` | CombatStat
 *   | `${School}Cost` | "castHaste" | "rangedHaste"
 *   | `${School}Threat` | `${School}CriticalThreat` | "totalThreat" | "detectRange" | "detectedRange" | "cannotFlee"
 *   | "health" | "mana" | "attackPower" | "rangedAttackPower" | "haste" | "hit" | "crit" | "dodge" | "parry" | "block"
 *   | "healthRegeneration" | "steadyHealthRegeneration" | "manaRegeneration" | "runBoost" | "swimBoost" | "slow"
 *   | "size" | import("../spells/aura-hooks.js").AuraStat} Stat
 */
/**
 * What gear and auras do to a unit's stats. A stat is (base + flat) * factor.
 * @typedef {object} Modifiers
 * @property {Partial<Record<Stat, number>>} flat
 * @property {Partial<Record<Stat, number>>} factor
 * @property {import("../spells/spell-modifiers.js").SpellModifier[]} [spells]
 * @property {import("../character/skills.js").SkillBonus[]} [skills]
 * @property {import("../spells/auras/target-trigger.js").TargetTrigger[]} [triggers]
 * @property {Record<number, Modifiers>} [versus] By CreatureType, what counts only against those.
 */

/** In the order of Field.stats.
 * @type {readonly Attribute[]} */
export const ATTRIBUTES = ["strength", "agility", "stamina", "intellect", "spirit"];
/** In the order of SpellSchool.
 * @type {readonly School[]} */
export const SCHOOLS = ["physical", "holy", "fire", "nature", "frost", "shadow", "arcane"];
/** By SpellSchool. Resistance to physical damage is armour. */
export const RESISTANCE = bySchool("Resistance");
/** The part of it that a character's items give. */
export const BASE_RESISTANCE = bySchool("BaseResistance");
export const COST = bySchool("Cost");
export const DAMAGE_DONE = bySchool("DamageDone");
export const DAMAGE_TAKEN = bySchool("DamageTaken");

/** The names of a stat that each school has, by SpellSchool.
 * @template {string} S @param {S} suffix */
export function bySchool(suffix) {
  return SCHOOLS.map((school) => /** @type {const} */ (`${school}${suffix}`));
}

/** @returns {Modifiers} */
export function noModifiers() {
  return { flat: {}, factor: {} };
}

/** @param {Modifiers} modifiers @param {Stat} stat @param {number} amount */
export function addFlat(modifiers, stat, amount) {
  modifiers.flat[stat] = (modifiers.flat[stat] ?? 0) + amount;
}

/** @param {Modifiers} modifiers @param {Stat} stat @param {number} percent */
export function addPercent(modifiers, stat, percent) {
  modifiers.factor[stat] = (modifiers.factor[stat] ?? 1) * Math.max(0, 1 + percent / 100);
}

/** For what does not stack: only the amount furthest from zero counts.
 * @param {Modifiers} modifiers @param {Stat} stat @param {number} amount */
export function keepStrongest(modifiers, stat, amount) {
  if (Math.abs(amount) > Math.abs(modifiers.flat[stat] ?? 0)) modifiers.flat[stat] = amount;
}

/** @param {Modifiers} modifiers @param {Stat} stat */
export function modified(modifiers, stat, base = 0) {
  return (base + (modifiers.flat[stat] ?? 0)) * (modifiers.factor[stat] ?? 1);
}

/** The stats of a by-school list that a mask of schools selects.
 * @param {readonly Stat[]} stats @param {number} mask */
export function ofSchools(stats, mask) {
  return stats.filter((_, school) => mask & (1 << school));
}

/** @param {Partial<Record<string, number>>} before @param {Partial<Record<string, number>>} after @param {string[]} changed */
function addChanged(before, after, changed) {
  for (const stat in after) if (after[stat] !== before[stat]) changed.push(stat);
  for (const stat in before) if (!(stat in after)) changed.push(stat);
}

/** The stats that differ, some perhaps twice, with "skills" if the bonuses to those do and "versus" if only one has any.
 * @param {Modifiers} before @param {Modifiers} after */
export function changedStats(before, after) {
  /** @type {string[]} */
  const changed = [];
  addChanged(before.flat, after.flat, changed);
  addChanged(before.factor, after.factor, changed);
  const { skills: had = [] } = before;
  const { skills = [] } = after;
  const same =
    skills.length === had.length &&
    skills.every(({ skill, amount }, i) => skill === had[i].skill && amount === had[i].amount);
  if (!same) changed.push("skills");
  if (!before.versus !== !after.versus) changed.push("versus");
  return changed;
}
