// What the auras and gear of both sides add to damage and healing.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Modifiers } from "../units/modifiers.js" */
/** @import { Hit } from "./damage.js" */

import { Field, SpellSchool } from "realmsmith/protocol";
import { CreatureType, templateOf } from "../creatures/template.js";
import { Attribute, DefenseType, hasAttribute } from "../spells/attributes.js";
import { directCoefficient, tickCoefficient } from "../spells/coefficients.js";
import { modifySpell, SpellMod } from "../spells/spell-modifiers.js";
import { traitsOf } from "../spells/traits.js";
import {
  DAMAGE_OF_SPIRIT,
  HEALING_TAKEN,
  PENETRATION,
  POWER_AGAINST,
  REACH_DAMAGE_TAKEN,
  WEAPON_DAMAGE,
} from "../units/combat-stats.js";
import { isPlayer } from "../units/kinds.js";
import { ATTRIBUTES, DAMAGE_DONE, DAMAGE_TAKEN, modified } from "../units/modifiers.js";
import { attackPowerDamage, Hand, sheet, statsChanged, whenChanging } from "../units/stats.js";
import { scaleHit } from "./damage.js";
import { scaleHealing } from "./healing.js";

const SPIRIT = ATTRIBUTES.indexOf("spirit");

/** A flat reduction takes no more than this share of a spell. */
const MOST_REDUCED = 0.5;

/** @type {Set<number>} */
const fixedSpells = new Set();

/** Declares, while a module loads, that a spell's amount is worked out from other damage, and so gains no bonuses.
 * @param {number} spell One rank. */
export function hasFixedAmount(spell) {
  fixedSpells.add(spell);
}

/** @param {Unit} unit @param {number | undefined} percent */
function ofSpirit(unit, percent) {
  return percent ? (unit.get(Field.stats, SPIRIT) * percent) / 100 : 0;
}

/** The flat bonus to the damage of a unit's spells of a school.
 * @param {Unit} unit @param {number} school */
export function spellPower(unit, school) {
  const { flat } = sheet(unit).modifiers;
  return (flat[DAMAGE_DONE[school]] ?? 0) + ofSpirit(unit, flat[DAMAGE_OF_SPIRIT[school]]);
}

/** @param {Unit} unit */
export function healingPower(unit) {
  const { flat } = sheet(unit).modifiers;
  return (flat.healingDone ?? 0) + ofSpirit(unit, flat.healingOfSpirit);
}

/** What an attacker has against the target's kind of creature, if anything.
 * @param {Unit} attacker @param {Unit} target @returns {Modifiers | undefined} */
function modifiersVersus(attacker, target) {
  const { versus } = sheet(attacker).modifiers;
  return versus?.[isPlayer(target) ? CreatureType.Humanoid : templateOf(target).type];
}

/** @param {Hit} hit @param {Unit} attacker @param {Modifiers | undefined} versus */
function addWeaponBonuses(hit, attacker, versus) {
  const { hand } = hit;
  const { modifiers, weapons } = sheet(attacker);
  let power = sheet(hit.target).modifiers.flat[POWER_AGAINST[hand]] ?? 0;
  if (versus) power += modified(versus, hand === Hand.Ranged ? "rangedAttackPower" : "attackPower");
  let bonus = modifiers.flat[WEAPON_DAMAGE[hand]] ?? 0;
  if (power) bonus += attackPowerDamage(power, weapons[hand]?.speed ?? 0);
  // Spell power does not reach a wand.
  if (hit.school === SpellSchool.Physical) bonus += modifiers.flat.physicalDamageDone ?? 0;
  hit.amount += bonus * hit.coefficient;
}

/** @param {Hit} hit @param {Unit} attacker @param {Spell} spell @param {Modifiers | undefined} versus */
function addSpellBonuses(hit, attacker, spell, versus) {
  const power = spellPower(attacker, hit.school) + (versus?.flat.spellDamage ?? 0);
  if (power) hit.amount += (power * modifySpell(attacker, spell, SpellMod.Coefficient, hit.coefficient * 100)) / 100;
}

/** @param {Hit} hit @param {Unit} attacker @param {Spell} spell */
function addAttackPower(hit, attacker, spell) {
  const { coefficients } = spell;
  const share = hit.kind === "periodic" ? coefficients.periodicAttackPower : coefficients.attackPower;
  if (share > 0) hit.amount += share * (sheet(attacker).weapons[traitsOf(spell).hand]?.attackPower ?? 0);
}

/** It is a blow or a shot, rather than magic.
 * @param {Hit} hit */
function isMartial({ withWeapon, kind, spell }) {
  return withWeapon || (kind === "spell" && spell !== null && traitsOf(spell).martial);
}

/** @param {Hit} hit @param {Unit} attacker */
function applyDone(hit, attacker) {
  const { spell } = hit;
  const { factor } = sheet(attacker).modifiers;
  const versus = modifiersVersus(attacker, hit.target);
  if (hit.withWeapon) addWeaponBonuses(hit, attacker, versus);
  else if (spell) addSpellBonuses(hit, attacker, spell, versus);
  hit.amount *= (factor[DAMAGE_DONE[hit.school]] ?? 1) * (isMartial(hit) ? (factor[WEAPON_DAMAGE[hit.hand]] ?? 1) : 1);
  if (!versus) return;
  hit.amount = modified(versus, "damage", hit.amount);
  if (hit.outcome === "critical") hit.amount = modified(versus, "critDamage", hit.amount);
}

/** @param {Hit} hit */
function applyTaken(hit) {
  const martial = isMartial(hit);
  const { flat, factor } = sheet(hit.target).modifiers;
  const reach = REACH_DAMAGE_TAKEN[hit.hand];
  let bonus = ((flat[DAMAGE_TAKEN[hit.school]] ?? 0) + (martial ? (flat[reach] ?? 0) : 0)) * hit.coefficient;
  if (!martial) bonus = Math.max(bonus, -hit.amount * MOST_REDUCED);
  hit.amount = (hit.amount + bonus) * (factor[DAMAGE_TAKEN[hit.school]] ?? 1) * (martial ? (factor[reach] ?? 1) : 1);
}

/** @param {Modifiers} modifiers @param {Set<string>} stats */
function hasAny({ flat, factor }, stats) {
  for (const stat in flat) if (stats.has(stat)) return true;
  for (const stat in factor) if (stats.has(stat)) return true;
  return false;
}

const DEALING = new Set([...DAMAGE_DONE, ...DAMAGE_OF_SPIRIT, ...WEAPON_DAMAGE, ...PENETRATION]);
const TAKING = new Set([...DAMAGE_TAKEN, ...REACH_DAMAGE_TAKEN, ...POWER_AGAINST]);

// Most creatures have none of these, and their hits skip the sums.
statsChanged.add(whenChanging([...DEALING, ...TAKING, "versus"]), ({ unit, modifiers }) => {
  const stats = sheet(unit);
  stats.dealsModified = modifiers.versus !== undefined || hasAny(modifiers, DEALING);
  stats.takesModified = hasAny(modifiers, TAKING);
});

scaleHit.add((hit) => {
  const { attacker, spell, kind } = hit;
  if (kind === "script" || (spell && fixedSpells.has(spell.id))) return;
  const { takesModified } = sheet(hit.target);
  if (attacker && !(spell && hasAttribute(spell, Attribute.IgnoresCasterBonuses))) {
    if (spell && !hit.withWeapon) addAttackPower(hit, attacker, spell);
    if (takesModified || sheet(attacker).dealsModified) applyDone(hit, attacker);
    if (spell)
      hit.amount = modifySpell(attacker, spell, kind === "periodic" ? SpellMod.Periodic : SpellMod.Damage, hit.amount);
  }
  if (takesModified) applyTaken(hit);
});

/** Potions, bandages and what a drain gives back gain nothing.
 * @param {Spell} spell @param {boolean} periodic */
function healingCoefficient(spell, periodic) {
  const { heals, period } = traitsOf(spell);
  if (!heals || spell.defenseType === DefenseType.None) return 0;
  return periodic ? tickCoefficient(spell, period) : directCoefficient(spell);
}

scaleHealing.add((healing) => {
  const { healer, target, spell, periodic } = healing;
  if (!spell) return;
  const coefficient = healing.coefficient ?? healingCoefficient(spell, periodic);
  let { amount } = healing;
  if (healer && coefficient > 0) {
    amount += (healingPower(healer) * modifySpell(healer, spell, SpellMod.Coefficient, coefficient * 100)) / 100;
    amount *= sheet(healer).modifiers.factor.healingDone ?? 1;
  }
  if (healing.coefficient !== undefined || traitsOf(spell).heals) {
    amount = modifySpell(healer, spell, periodic ? SpellMod.Periodic : SpellMod.Damage, amount);
  }
  const { flat } = sheet(target).modifiers;
  amount += Math.max((flat[HEALING_TAKEN[spell.school]] ?? 0) * coefficient, -amount * MOST_REDUCED);
  healing.amount = amount * (1 + (flat.healingCut ?? 0) / 100) * (1 + (flat.healingBoost ?? 0) / 100);
});
