// A player's attack power, damage and chance of a critical strike.
/** @import { Player } from "realmsmith/host" */
/** @import { HeldWeapon } from "../items/gear.js" */
/** @import { Attribute, Modifiers } from "../units/modifiers.js" */
/** @import { Weapon } from "../units/stats.js" */
/** @import { AttackPower } from "./classes.js" */
import { Field, SpellSchool } from "realmsmith/protocol";
import { PER_SKILL_POINT } from "../combat/attack-table.js";
import { gear } from "../items/gear.js";
import { modified } from "../units/modifiers.js";
import { attackPowerDamage, Hand, SKILL_PER_LEVEL, sheet } from "../units/stats.js";
import { CLASS_FORMULAS } from "./classes.js";
import { combatSkill, Skill } from "./skills.js";

/** @type {HeldWeapon} */
const FISTS = {
  min: 1,
  max: 2,
  school: SpellSchool.Physical,
  speed: 2000,
  normalSpeed: 2000,
  skillLine: Skill.Unarmed,
};
const OFF_HAND_SHARE = 0.5;
/** The shorts of an attack power's "mods" field. */
const Mod = Object.freeze({ Gain: 0, Loss: 1 });

/** @param {Player} player @param {Modifiers} modifiers @param {"attackPower" | "rangedAttackPower"} stat
 * @param {AttackPower} formula @param {Record<Attribute, number>} attributes */
function deriveAttackPower(player, modifiers, stat, formula, { strength, agility }) {
  const sum = formula.level * player.level + formula.strength * strength + formula.agility * agility + formula.base;
  const base = Math.max(0, sum);
  const total = Math.max(0, Math.floor(modified(modifiers, stat, base)));
  const mods = stat === "attackPower" ? Field.attackPowerMods : Field.rangedAttackPowerMods;
  player.set(Field[stat], base);
  player.set(mods, Math.max(0, total - base), Mod.Gain);
  player.set(mods, Math.min(0, total - base), Mod.Loss);
  return total;
}

/** @param {Player} player @param {HeldWeapon} held @param {number} attackPower @param {number} crit
 * @param {number} haste @returns {Weapon} */
function wield(player, held, attackPower, crit, haste, share = 1) {
  const bonus = attackPowerDamage(attackPower, held.speed);
  const skill = combatSkill(player, held.skillLine);
  return {
    min: (held.min + bonus) * share,
    max: (held.max + bonus) * share,
    school: held.school,
    speed: held.speed,
    normalSpeed: held.normalSpeed,
    interval: Math.round(held.speed / haste),
    attackPower,
    skillLine: held.skillLine,
    skill,
    crit: Math.max(0, crit + (skill - player.level * SKILL_PER_LEVEL) * PER_SKILL_POINT),
  };
}

/** @param {Player} player @param {Weapon} main @param {Weapon | null} off @param {Weapon} ranged */
function showWeapons(player, main, off, ranged) {
  player.set(Field.attackTime, main.interval, Hand.Main);
  player.set(Field.attackTime, off?.interval ?? FISTS.speed, Hand.Off);
  player.set(Field.rangedAttackTime, ranged.interval);
  player.set(Field.minDamage, main.min);
  player.set(Field.maxDamage, main.max);
  player.set(Field.minOffHandDamage, off?.min ?? 0);
  player.set(Field.maxOffHandDamage, off?.max ?? 0);
  player.set(Field.minRangedDamage, ranged.min);
  player.set(Field.maxRangedDamage, ranged.max);
  player.set(Field.critChance, main.crit);
  player.set(Field.rangedCritChance, ranged.crit);
}

/** @param {Player} player @param {Modifiers} modifiers @param {Record<Attribute, number>} attributes
 * @param {number} baseCrit */
export function deriveWeapons(player, modifiers, attributes, baseCrit) {
  const formulas = CLASS_FORMULAS[player.class];
  const meleePower = deriveAttackPower(player, modifiers, "attackPower", formulas.melee, attributes);
  const rangedPower = deriveAttackPower(player, modifiers, "rangedAttackPower", formulas.ranged, attributes);
  const crit = modified(modifiers, "crit", baseCrit);
  const haste = modified(modifiers, "haste", 1);
  const [inMain, inOff, inRanged] = gear(player).weapons;
  const main = wield(player, inMain ?? FISTS, meleePower, crit, haste);
  const off = inOff ? wield(player, inOff, meleePower, crit, haste, OFF_HAND_SHARE) : null;
  const ranged = wield(player, inRanged ?? FISTS, rangedPower, crit, 1);
  sheet(player).weapons = [main, off, ranged];
  showWeapons(player, main, off, ranged);
}
