import { Class } from "realmsmith/protocol";

/**
 * How a class turns attributes into other stats.
 * @typedef {object} Formulas
 * @property {AttackPower} melee
 * @property {AttackPower} ranged
 * @property {[number, number]} agilityPerCrit At the first level and the sixtieth.
 * @property {number} dodgePerCrit The dodge that agility gives for each percent of critical strike.
 * @property {number} baseChance Of a critical strike and of a dodge.
 * @property {{ base: number, intellectPerPercent: number, morePerLevel: number }} spellCrit
 * @property {[number, number]} health Regained each tick: for each point of spirit, and besides.
 * @property {[number, number]} mana The same for mana.
 */
/** @typedef {{ level: number, strength: number, agility: number, base: number }} AttackPower */

const PLATE = { level: 3, strength: 2, agility: 0, base: -20 };
const NIMBLE = { level: 2, strength: 1, agility: 1, base: -20 };
const MARKSMAN = { level: 1, strength: 0, agility: 1, base: -10 };

/** @param {number} base @param {number} intellectPerPercent @param {number} morePerLevel */
function spellCrit(base, intellectPerPercent, morePerLevel) {
  return { base, intellectPerPercent, morePerLevel };
}

const NO_MAGIC = spellCrit(0, 0, 10);

/** @type {Formulas} */
const CASTER = {
  melee: { level: 0, strength: 1, agility: 0, base: -10 },
  ranged: { level: 0, strength: 0, agility: 1, base: -10 },
  agilityPerCrit: [4.6, 20],
  dodgePerCrit: 1,
  baseChance: 0,
  spellCrit: spellCrit(3.7, 14.77, 0.65),
  health: [0.11, 1],
  mana: [0.2, 15],
};

/** @type {Record<number, Formulas>} */
export const CLASS_FORMULAS = {
  [Class.Warrior]: {
    ...CASTER,
    melee: PLATE,
    ranged: MARKSMAN,
    agilityPerCrit: [3.9, 20],
    spellCrit: NO_MAGIC,
    health: [1.26, -22.6],
  },
  [Class.Paladin]: { ...CASTER, melee: PLATE, baseChance: 0.7, health: [0.25, 0] },
  [Class.Hunter]: {
    ...CASTER,
    melee: NIMBLE,
    ranged: { level: 2, strength: 0, agility: 2, base: -10 },
    agilityPerCrit: [3.5, 53],
    dodgePerCrit: 2,
    spellCrit: NO_MAGIC,
    health: [0.43, -5.5],
  },
  [Class.Rogue]: {
    ...CASTER,
    melee: NIMBLE,
    ranged: MARKSMAN,
    agilityPerCrit: [2.2, 29],
    dodgePerCrit: 2,
    spellCrit: NO_MAGIC,
    health: [0.84, -13],
  },
  [Class.Priest]: {
    ...CASTER,
    agilityPerCrit: [11, 20],
    baseChance: 3,
    spellCrit: spellCrit(2.97, 10.03, 0.82),
    health: [0.15, 1.4],
    mana: [0.25, 12.5],
  },
  [Class.Shaman]: {
    ...CASTER,
    melee: { ...PLATE, level: 2 },
    baseChance: 1.7,
    spellCrit: spellCrit(3.54, 11.51, 0.8),
    health: [0.28, -3.6],
    mana: [0.2, 17],
  },
  [Class.Mage]: { ...CASTER, agilityPerCrit: [12.9, 20], baseChance: 3.2, mana: [0.25, 12.5] },
  [Class.Warlock]: {
    ...CASTER,
    agilityPerCrit: [8.4, 20],
    baseChance: 2,
    spellCrit: spellCrit(3.18, 11.3, 0.82),
    health: [0.12, 1.5],
  },
  [Class.Druid]: { ...CASTER, melee: { ...PLATE, level: 0 }, baseChance: 0.9, spellCrit: spellCrit(3.33, 12.41, 0.79) },
};
