// A player's attributes, health, mana and defences. weapons.js does the rest of the sheet.
/** @import { LevelStats } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
/** @import { Attribute, Modifiers, Stat } from "../units/modifiers.js" */
import { Field, Power, SpellSchool } from "realmsmith/protocol";
import { PER_SKILL_POINT } from "../combat/attack-table.js";
import { spellPower } from "../combat/bonuses.js";
import { gear } from "../items/gear.js";
import { isPlayer } from "../units/kinds.js";
import { ATTRIBUTES, BASE_RESISTANCE, DAMAGE_DONE, modified, RESISTANCE } from "../units/modifiers.js";
import { RAGE_UNIT, setMaxPower } from "../units/power.js";
import { deriveSheet, Hand, SKILL_PER_LEVEL, setMaxHealth, sheet } from "../units/stats.js";
import { abilities } from "./abilities.js";
import { CLASS_FORMULAS } from "./classes.js";
import { startOf } from "./lifecycle.js";
import { combatSkill, Skill } from "./skills.js";
import { deriveWeapons, weaponsInUse } from "./weapons.js";

/** @typedef {Record<Attribute, number>} Attributes */

const RUN_SPEED = 7;
/** The first points of stamina and intellect give one health or mana each. */
const CHEAP_POINTS = 20;
const HEALTH_PER_STAMINA = 10;
const MANA_PER_INTELLECT = 15;
const ARMOR_PER_AGILITY = 2;
const STRENGTH_PER_BLOCK_VALUE = 20;
const MAX_RAGE = 100 * RAGE_UNIT;
const MAX_ENERGY = 100;
const BASE_PARRY = 5;
const BASE_BLOCK = 5;
const LAST_FORMULA_LEVEL = 60;

/** @param {Player} player */
function baseStats(player) {
  const levels = startOf(player)?.levels;
  if (!levels?.length) throw new Error(`race ${player.race} and class ${player.class} have no stats`);
  return levels[Math.min(player.level, levels.length) - 1];
}

/** Shows in green or red what auras and gear add.
 * @param {Player} player @param {number} buffs @param {number} debuffs @param {number} index @param {number} change */
function showChange(player, buffs, debuffs, index, change) {
  player.set(buffs, Math.max(0, Math.round(change)), index);
  player.set(debuffs, Math.min(0, Math.round(change)), index);
}

/** @param {Modifiers} modifiers @param {Stat} stat @param {number} base */
function wholeStat(modifiers, stat, base) {
  return Math.max(0, Math.floor(modified(modifiers, stat, base)));
}

/** @param {Player} player @param {Modifiers} modifiers @param {LevelStats} base */
function deriveAttributes(player, modifiers, base) {
  const attributes = /** @type {Attributes} */ ({});
  ATTRIBUTES.forEach((name, index) => {
    attributes[name] = wholeStat(modifiers, name, base[name]);
    player.set(Field.stats, attributes[name], index);
    showChange(player, Field.statBuffs, Field.statDebuffs, index, modifiers.flat[name] ?? 0);
  });
  return attributes;
}

/** @param {number} points @param {number} rate */
function poolFrom(points, rate) {
  return Math.min(points, CHEAP_POINTS) + Math.max(0, points - CHEAP_POINTS) * rate;
}

/** @param {Player} player @param {Modifiers} modifiers @param {LevelStats} base @param {Attributes} attributes */
function derivePools(player, modifiers, base, { stamina, intellect, spirit }) {
  player.set(Field.baseHealth, base.health);
  player.set(Field.baseMana, base.mana);
  setMaxHealth(player, modified(modifiers, "health", base.health + poolFrom(stamina, HEALTH_PER_STAMINA)));
  const maxMana = modified(modifiers, "mana", base.mana + poolFrom(intellect, MANA_PER_INTELLECT));
  setMaxPower(player, Power.Mana, base.mana > 0 ? maxMana : 0);
  setMaxPower(player, Power.Rage, modified(modifiers, "rage", MAX_RAGE));
  setMaxPower(player, Power.Energy, modified(modifiers, "energy", MAX_ENERGY));
  const { health, mana } = CLASS_FORMULAS[player.class];
  sheet(player).healthRegeneration = Math.max(1, spirit * health[0] + health[1]);
  sheet(player).manaRegeneration = spirit * mana[0] + mana[1];
}

/** @param {Player} player @param {Modifiers} modifiers @param {Attributes} attributes */
function deriveSchools(player, modifiers, { agility, intellect }) {
  const armor = agility * ARMOR_PER_AGILITY + (intellect * modified(modifiers, "armorOfIntellect")) / 100;
  RESISTANCE.forEach((stat, school) => {
    const base = Math.floor(
      modified(modifiers, BASE_RESISTANCE[school]) + (school === SpellSchool.Physical ? armor : 0),
    );
    const total = wholeStat(modifiers, stat, base);
    player.set(Field.resistances, total, school);
    showChange(player, Field.resistanceBuffs, Field.resistanceDebuffs, school, total - base);
    showChange(player, Field.damageBuffs, Field.damageDebuffs, school, spellPower(player, school));
    player.set(Field.damageMultiplier, modifiers.factor[DAMAGE_DONE[school]] ?? 1, school);
  });
}

/** The chance of a critical strike that agility gives.
 * @param {Player} player @param {number} agility */
function critFromAgility(player, agility) {
  const [first, last] = CLASS_FORMULAS[player.class].agilityPerCrit;
  return agility / (first + ((last - first) * (player.level - 1)) / (LAST_FORMULA_LEVEL - 1));
}

/** @param {Player} player @param {number} intellect */
function spellCritFrom(player, intellect) {
  const { base, intellectPerPercent, morePerLevel } = CLASS_FORMULAS[player.class].spellCrit;
  return base + intellect / (intellectPerPercent + morePerLevel * player.level);
}

/** @param {Player} player @param {Modifiers} modifiers */
function canParry(player, modifiers) {
  return abilities(player).parry && weaponsInUse(player, modifiers).some((held, hand) => held && hand !== Hand.Ranged);
}

/** @param {Player} player @param {Modifiers} modifiers @param {Attributes} attributes */
function deriveDefences(player, modifiers, { agility, strength }) {
  const stats = sheet(player);
  const { baseChance, dodgePerCrit } = CLASS_FORMULAS[player.class];
  const { shield } = gear(player);
  stats.defense = combatSkill(player, Skill.Defense);
  const fromSkill = (stats.defense - player.level * SKILL_PER_LEVEL) * PER_SKILL_POINT;
  const dodge = baseChance + critFromAgility(player, agility) * dodgePerCrit;
  stats.dodge = Math.max(0, modified(modifiers, "dodge", dodge + fromSkill));
  stats.parry = canParry(player, modifiers) ? Math.max(0, modified(modifiers, "parry", BASE_PARRY + fromSkill)) : 0;
  stats.block =
    abilities(player).block && shield ? Math.max(0, modified(modifiers, "block", BASE_BLOCK + fromSkill)) : 0;
  stats.blockValue = shield
    ? wholeStat(modifiers, "blockValue", shield.block + strength / STRENGTH_PER_BLOCK_VALUE - 1)
    : 0;
  player.set(Field.dodgeChance, stats.dodge);
  player.set(Field.parryChance, stats.parry);
  player.set(Field.blockChance, stats.block);
}

deriveSheet.add("player", ({ unit: player, modifiers }) => {
  if (!isPlayer(player)) return;
  const base = baseStats(player);
  const attributes = deriveAttributes(player, modifiers, base);
  derivePools(player, modifiers, base, attributes);
  deriveSchools(player, modifiers, attributes);
  deriveDefences(player, modifiers, attributes);
  const crit = CLASS_FORMULAS[player.class].baseChance + critFromAgility(player, attributes.agility);
  deriveWeapons(player, modifiers, attributes, crit);
  sheet(player).spellCrit = spellCritFrom(player, attributes.intellect);
  sheet(player).baseRunSpeed = RUN_SPEED;
});
