// A player's attack power, damage and chance of a critical strike.
"use lean";
/** @import { Player } from "realmsmith/host" */
/** @import { HeldWeapon } from "../items/gear.js" */
/** @import { Attribute, Modifiers } from "../units/modifiers.js" */
/** @import { Weapon } from "../units/stats.js" */
/** @import { AttackPower } from "./classes.js" */

import { Field, ShapeshiftForm, SpellSchool } from "realmsmith/protocol";
import { PER_SKILL_POINT } from "../combat/attack-table.js";
import { ammunitionDps } from "../items/ammunition.js";
import { gear } from "../items/gear.js";
import { SECOND } from "../lib/time.js";
import { auraAmount } from "../spells/aura-readers.js";
import { WEAPON_CRIT, WEAPON_DAMAGE } from "../units/combat-stats.js";
import { modified } from "../units/modifiers.js";
import { attackPowerDamage, Hand, OFF_HAND_SHARE, SKILL_PER_LEVEL, sheet } from "../units/stats.js";
import { CLASS_FORMULAS } from "./classes.js";
import { combatSkill, Skill } from "./skills.js";

/** @typedef {Omit<HeldWeapon, "subclass" | "procs">} Arm */

/** @type {Arm} */
const FISTS = {
  min: 1,
  max: 2,
  school: SpellSchool.Physical,
  speed: 2000,
  normalSpeed: 2000,
  skillLine: Skill.Unarmed,
};
const WANDS = 228;

/** The forms that fight with claws, whatever is held. @type {Record<number, { speed: number, agility: number }>} */
const CLAWS = {
  [ShapeshiftForm.Cat]: { speed: 1000, agility: 1 },
  [ShapeshiftForm.Bear]: { speed: 2500, agility: 0 },
  [ShapeshiftForm.DireBear]: { speed: 2500, agility: 0 },
};
/** For each level and each second of a swing. */
const CLAW_DAMAGE = { min: 0.85, max: 1.25 };
/** Attack power in those forms, as a percentage of the level. */
const predatoryStrikes = auraAmount(16972);

/** The shorts of an attack power's "mods" field. */
const Mod = Object.freeze({ Gain: 0, Loss: 1 });

/** By Hand, the held weapons that a character can fight with: none in a form with claws, and disarmed no main one.
 * @param {Player} player @param {Modifiers} modifiers @returns {(HeldWeapon | null)[]} */
export function weaponsInUse(player, { flat }) {
  const { weapons } = gear(player);
  if (flat.form && flat.form in CLAWS) return [null, null, null];
  return flat.disarmed ? [null, weapons[Hand.Off], weapons[Hand.Ranged]] : weapons;
}

/** @param {Player} player @param {number} speed @returns {Arm} */
function claws({ level }, speed) {
  const scale = (level * speed) / SECOND;
  return {
    ...FISTS,
    min: CLAW_DAMAGE.min * scale,
    max: CLAW_DAMAGE.max * scale,
    speed,
    normalSpeed: speed,
    skillLine: 0,
  };
}

/** @param {Player} player @param {Modifiers} modifiers @param {"attackPower" | "rangedAttackPower"} stat
 * @param {AttackPower} formula @param {Record<Attribute, number>} attributes */
function deriveAttackPower(player, modifiers, stat, formula, { strength, agility }) {
  const sum = formula.level * player.level + formula.strength * strength + formula.agility * agility + formula.base;
  const base = Math.max(0, Math.floor(sum));
  const total = Math.max(0, Math.floor(modified(modifiers, stat, base)));
  const mods = stat === "attackPower" ? Field.attackPowerMods : Field.rangedAttackPowerMods;
  player.set(Field[stat], base);
  player.set(mods, Math.max(0, total - base), Mod.Gain);
  player.set(mods, Math.min(0, total - base), Mod.Loss);
  return total;
}

/** @param {Player} player @param {Modifiers} modifiers @param {number} hand @param {Arm} arm
 * @param {number} attackPower @param {number} baseCrit @returns {Weapon} */
function wield(player, modifiers, hand, arm, attackPower, baseCrit) {
  const ranged = hand === Hand.Ranged;
  const share = hand === Hand.Off ? OFF_HAND_SHARE : 1;
  const fromPower = arm.skillLine === WANDS ? 0 : attackPowerDamage(attackPower, arm.speed);
  const bonus = fromPower + (ranged ? (ammunitionDps(player) * arm.speed) / SECOND : 0);
  const skill = combatSkill(player, arm.skillLine);
  const crit = modified(modifiers, "crit", baseCrit) + modified(modifiers, WEAPON_CRIT[hand]);
  return {
    min: (arm.min + bonus) * share,
    max: (arm.max + bonus) * share,
    school: arm.school,
    speed: arm.speed,
    normalSpeed: arm.normalSpeed,
    interval: Math.round(arm.speed / modified(modifiers, ranged ? "rangedHaste" : "haste", 1)),
    attackPower,
    skillLine: arm.skillLine,
    skill,
    crit: Math.max(0, crit + (skill - player.level * SKILL_PER_LEVEL) * PER_SKILL_POINT),
  };
}

/** The client wants the damage with the bonuses that a blow gains on its way.
 * @param {Player} player @param {number} hand @param {number} minField @param {number} maxField */
function showDamage(player, hand, minField, maxField) {
  const { weapons, modifiers } = sheet(player);
  const { flat, factor } = modifiers;
  const weapon = weapons[hand];
  const bonus =
    ((flat[WEAPON_DAMAGE[hand]] ?? 0) + (flat.physicalDamageDone ?? 0)) * (hand === Hand.Off ? OFF_HAND_SHARE : 1);
  const scale = (factor[WEAPON_DAMAGE[hand]] ?? 1) * (factor.physicalDamageDone ?? 1);
  player.set(minField, weapon ? (weapon.min + bonus) * scale : 0);
  player.set(maxField, weapon ? (weapon.max + bonus) * scale : 0);
}

/** @param {Player} player @param {Weapon} main @param {Weapon | null} off @param {Weapon} ranged */
function showWeapons(player, main, off, ranged) {
  player.set(Field.attackTime, main.interval, Hand.Main);
  player.set(Field.attackTime, off?.interval ?? FISTS.speed, Hand.Off);
  player.set(Field.rangedAttackTime, ranged.interval);
  showDamage(player, Hand.Main, Field.minDamage, Field.maxDamage);
  showDamage(player, Hand.Off, Field.minOffHandDamage, Field.maxOffHandDamage);
  showDamage(player, Hand.Ranged, Field.minRangedDamage, Field.maxRangedDamage);
  player.set(Field.critChance, main.crit);
  player.set(Field.rangedCritChance, ranged.crit);
}

/** @param {Player} player @param {Modifiers} modifiers @param {Record<Attribute, number>} attributes
 * @param {number} baseCrit */
export function deriveWeapons(player, modifiers, attributes, baseCrit) {
  const formulas = CLASS_FORMULAS[player.class];
  const feral = CLAWS[modifiers.flat.form ?? ShapeshiftForm.None];
  const melee = feral
    ? { ...formulas.melee, agility: feral.agility, level: predatoryStrikes(player) / 100 }
    : formulas.melee;
  const meleePower = deriveAttackPower(player, modifiers, "attackPower", melee, attributes);
  const rangedPower = deriveAttackPower(player, modifiers, "rangedAttackPower", formulas.ranged, attributes);
  const [inMain, inOff, inRanged] = weaponsInUse(player, modifiers);
  const main = wield(
    player,
    modifiers,
    Hand.Main,
    feral ? claws(player, feral.speed) : (inMain ?? FISTS),
    meleePower,
    baseCrit,
  );
  const off = inOff && wield(player, modifiers, Hand.Off, inOff, meleePower, baseCrit);
  const ranged = wield(player, modifiers, Hand.Ranged, inRanged ?? FISTS, rangedPower, baseCrit);
  sheet(player).weapons = [main, off, ranged];
  showWeapons(player, main, off, ranged);
}
