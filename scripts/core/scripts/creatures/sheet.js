"use lean";
/** @import { Creature as Template, Range } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Modifiers } from "../units/modifiers.js" */
/** @import { Weapon } from "../units/stats.js" */
import { defineState } from "realmsmith/host";
import { Field, Power, SpellSchool } from "realmsmith/protocol";
import { SECOND } from "../lib/time.js";
import { modified, RESISTANCE } from "../units/modifiers.js";
import { setMaxPower } from "../units/power.js";
import { attackPowerDamage, deriveSheet, Hand, SKILL_PER_LEVEL, setMaxHealth, sheet } from "../units/stats.js";
import { holdsSecondWeapon } from "./appearance.js";
import { templateOf } from "./template.js";

// What a creature has by its level when its template leaves it to the rules.
const HEALTH = { base: 28, perLevel: 14, perSquaredLevel: 0.6 };
const DAMAGE_PER_SECOND = { base: 0.5, perLevel: 0.6, spread: 0.2 };
const ARMOR_PER_LEVEL = 16;

/** Of a critical strike, a dodge, a parry and a block. */
const BASE_CHANCE = 5;
const BLOCK_VALUE_PER_LEVEL = 0.5;
const OFF_HAND_SHARE = 0.5;
const DISARMED_SHARE = 0.4;
const HEALTH_REGENERATION = 1 / 3;
const MANA_REGENERATION = 1 / 25;

/** What a pet or a totem has in place of its template's figures. */
export const ownStats = defineState("ownStats", { initial: { stats: /** @type {Partial<Template> | null} */ (null) } });

/** Where in a range a creature of this level falls.
 * @param {Range} range @param {Template} template @param {number} level */
function atLevel({ min, max }, template, level) {
  const levels = template.level;
  return levels.max > levels.min ? min + ((max - min) * (level - levels.min)) / (levels.max - levels.min) : min;
}

/** @param {Unit} unit @param {Template} template @param {Modifiers} modifiers */
function derivePools(unit, template, modifiers) {
  const { level } = unit;
  const usual = HEALTH.base + level * (HEALTH.perLevel + level * HEALTH.perSquaredLevel);
  const health = Math.round(atLevel(template.health, template, level) || usual * template.multipliers.health);
  const mana = Math.round(atLevel(template.mana, template, level));
  unit.set(Field.baseHealth, health);
  unit.set(Field.baseMana, mana);
  setMaxHealth(unit, modified(modifiers, "health", health));
  setMaxPower(unit, Power.Mana, modified(modifiers, "mana", mana));
  sheet(unit).healthRegeneration = template.traits.noHealthRegeneration ? 0 : health * HEALTH_REGENERATION;
  sheet(unit).manaRegeneration = template.traits.noManaRegeneration ? 0 : mana * MANA_REGENERATION;
}

/** @param {Template} template @param {number} level */
function baseDamage({ damage, attackTime, multipliers }, level) {
  if (damage.max > 0) return damage;
  const { base, perLevel, spread } = DAMAGE_PER_SECOND;
  const mean = (base + level * perLevel) * (attackTime / SECOND) * multipliers.damage;
  return { min: mean * (1 - spread), max: mean * (1 + spread) };
}

/** A template's damage has its attack power in it already, so only a change of that counts.
 * @param {Unit} unit @param {Template} template @param {Modifiers} modifiers @param {boolean} ranged @returns {Weapon} */
function newWeapon(unit, template, modifiers, ranged) {
  const speed = ranged ? template.rangedAttackTime : template.attackTime;
  const ownPower = ranged ? template.rangedAttackPower : template.attackPower;
  const attackPower = Math.max(0, modified(modifiers, ranged ? "rangedAttackPower" : "attackPower", ownPower));
  const bonus = attackPowerDamage(attackPower - ownPower, speed);
  const damage = ranged && template.rangedDamage.max > 0 ? template.rangedDamage : baseDamage(template, unit.level);
  const armed = !ranged && unit.get(Field.weaponDisplays, Hand.Main) !== 0;
  const share = armed && modifiers.flat.disarmed ? DISARMED_SHARE : 1;
  return {
    min: Math.max(0, damage.min + bonus) * share,
    max: Math.max(0, damage.max + bonus) * share,
    school: ranged ? SpellSchool.Physical : template.damageSchool,
    speed,
    normalSpeed: speed,
    interval: Math.round(speed / modified(modifiers, ranged ? "rangedHaste" : "haste", 1)),
    attackPower,
    skillLine: 0,
    skill: unit.level * SKILL_PER_LEVEL,
    crit: modified(modifiers, "crit", BASE_CHANCE),
  };
}

/** @param {Unit} unit @param {Template} template @param {Modifiers} modifiers */
function deriveWeapons(unit, template, modifiers) {
  const main = newWeapon(unit, template, modifiers, false);
  const ranged = newWeapon(unit, template, modifiers, true);
  const off = holdsSecondWeapon(unit)
    ? { ...main, min: main.min * OFF_HAND_SHARE, max: main.max * OFF_HAND_SHARE }
    : null;
  sheet(unit).weapons = [main, off, ranged];
  unit.set(Field.attackTime, main.interval, Hand.Main);
  unit.set(Field.attackTime, main.interval, Hand.Off);
  unit.set(Field.rangedAttackTime, ranged.interval);
  unit.set(Field.attackPower, Math.round(main.attackPower));
  unit.set(Field.minDamage, main.min);
  unit.set(Field.maxDamage, main.max);
}

/** @param {Unit} unit @param {Template} template @param {Modifiers} modifiers */
function deriveDefences(unit, template, modifiers) {
  const { holy, fire, nature, frost, shadow, arcane } = template.resistances;
  const armor = template.armor || unit.level * ARMOR_PER_LEVEL * template.multipliers.armor;
  [armor, holy, fire, nature, frost, shadow, arcane].forEach((base, school) => {
    unit.set(Field.resistances, Math.max(0, Math.floor(modified(modifiers, RESISTANCE[school], base))), school);
  });
  const stats = sheet(unit);
  const armed = unit.get(Field.weaponDisplays, Hand.Main) !== 0;
  stats.defense = unit.level * SKILL_PER_LEVEL;
  stats.dodge = modified(modifiers, "dodge", BASE_CHANCE);
  stats.parry = armed && !template.traits.noParry ? modified(modifiers, "parry", BASE_CHANCE) : 0;
  stats.block = template.traits.noBlock ? 0 : modified(modifiers, "block", BASE_CHANCE);
  stats.blockValue = Math.ceil(unit.level * BLOCK_VALUE_PER_LEVEL);
}

deriveSheet.add("creature", ({ unit, modifiers }) => {
  const { stats } = ownStats(unit);
  const template = stats ? { ...templateOf(unit), ...stats } : templateOf(unit);
  derivePools(unit, template, modifiers);
  deriveWeapons(unit, template, modifiers);
  deriveDefences(unit, template, modifiers);
  sheet(unit).baseRunSpeed = template.runSpeed;
});
