// What talents, set bonuses and buffs change about some of a caster's spells.
/** @import { Spell, SpellEffect } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { AuraType } from "realmsmith/protocol";
import { sheet } from "../units/stats.js";
import { castsWhere } from "./hooks.js";

/** The client's numbers for what a modifier changes. */
export const SpellMod = Object.freeze({
  Damage: 0,
  Duration: 1,
  Threat: 2,
  AttackPower: 3,
  Charges: 4,
  Range: 5,
  Radius: 6,
  CritChance: 7,
  AllEffects: 8,
  PushbackResistance: 9,
  CastTime: 10,
  Cooldown: 11,
  Speed: 12,
  Cost: 14,
  CritBonus: 15,
  HitChance: 16,
  ChainTargets: 17,
  ProcChance: 18,
  Period: 19,
  ChainMultiplier: 20,
  GlobalCooldown: 21,
  Periodic: 22,
  Haste: 23,
  Coefficient: 24,
  Multiple: 27,
  DispelResistance: 28,
});

/** Some spells of a family, as the two halves of a mask. @typedef {{ family: number, low: number, high: number }} SpellSet */
/** `aura` is the id of the aura that it comes from.
 * @typedef {SpellSet & { operation: number, flat: number, percent: number, aura: number }} SpellModifier */

/** The operations that change the amount of some aura types. @type {Record<number, number>} */
const BY_AURA_TYPE = {
  [AuraType.ModAttackPower]: SpellMod.AttackPower,
  [AuraType.ModRangedAttackPower]: SpellMod.AttackPower,
  [AuraType.RangedAttackPowerAttackerBonus]: SpellMod.AttackPower,
  [AuraType.ModIncreaseSpeed]: SpellMod.Speed,
  [AuraType.ModSpeedAlways]: SpellMod.Speed,
  [AuraType.ModDecreaseSpeed]: SpellMod.Speed,
  [AuraType.ModAttackSpeed]: SpellMod.Haste,
  [AuraType.ModMeleeHaste]: SpellMod.Haste,
  [AuraType.ModRangedHaste]: SpellMod.Haste,
  [AuraType.ModCastingSpeedNotStack]: SpellMod.Haste,
};

/** Lets an owner's modifiers reach the spells of its pet, totem or trap.
 * @param {Unit} minion @param {Unit | null} owner */
export function shareSpellModifiers(minion, owner) {
  sheet(minion).modifiersFrom = owner;
}

/** The key of the casts whose spell some SpellSet can include. */
export const IN_SETS = castsWhere(({ spell }) => spell.familyMaskLow !== 0 || spell.familyMaskHigh !== 0);

/** @param {SpellSet} set @param {Spell} spell */
export function includesSpell({ family, low, high }, spell) {
  return spell.family === family && ((spell.familyMaskLow & low) !== 0 || (spell.familyMaskHigh & high) !== 0);
}

/** A value of a spell as its caster has it: flat changes first, and then the sum of the percentages.
 * @param {Unit | null} caster @param {Spell} spell @param {number} operation A SpellMod. @param {number} base */
export function modifySpell(caster, spell, operation, base) {
  const list = spell.family !== 0 && caster?.exists && modifiersOf(caster);
  return list ? applyModifiers(list, spell, operation, base) : base;
}

/** @param {Unit} caster */
function modifiersOf(caster) {
  const { modifiersFrom, modifiers } = sheet(caster);
  return modifiersFrom?.exists ? sheet(modifiersFrom).modifiers.spells : modifiers.spells;
}

/** @param {SpellModifier[]} list @param {Spell} spell @param {number} operation @param {number} base */
function applyModifiers(list, spell, operation, base) {
  let flat = 0;
  let percent = 100;
  for (let i = 0, count = list.length; i < count; i++) {
    if (list[i].operation !== operation || !includesSpell(list[i], spell)) continue;
    flat += list[i].flat;
    percent += list[i].percent;
  }
  return ((base + flat) * Math.max(0, percent)) / 100;
}

/** @param {Unit} caster @param {Spell} spell @param {SpellEffect} effect @param {number} rolled */
export function modifyAmount(caster, spell, effect, rolled) {
  const list = spell.family !== 0 && modifiersOf(caster);
  if (!list) return rolled;
  const amount = applyModifiers(list, spell, SpellMod.AllEffects, rolled);
  const operation = BY_AURA_TYPE[effect.aura];
  return operation ? applyModifiers(list, spell, operation, amount) : amount;
}
