// The chance that work raises a skill, which falls as the work turns from orange through yellow and green to grey.
/** @import { Spell } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { baseSkill, trainSkill } from "../character/skills.js";
import { chance, roll } from "../lib/random.js";

export const Profession = Object.freeze({ Mining: 186, Fishing: 356, Skinning: 393 });

const CHANCE = { orange: 100, yellow: 75, green: 25 };
/** How far above what it takes a node or a hide changes colour. */
const GATHERING = { yellow: 25, green: 50, grey: 100 };
/** Miners and skinners learn half as fast with each tier of this many points. */
const TIER = 75;
/** The chance is `share` over the points above `from`, which is certain up to 75. */
const FISHING = { share: 2500, from: 50 };
/** An attempt counts as the skill plus a roll in this range, so it is sure from 25 points above what it takes. */
const LUCK = { worst: -25, best: 37 };
/** A gatherer of this skill never fails. */
export const MASTERY = 300;

/** @param {number} value @param {{ yellow: number, green: number, grey: number }} from Where each colour begins. */
function chanceAt(value, { yellow, green, grey }) {
  if (value >= grey) return 0;
  if (value >= green) return CHANCE.green;
  return value >= yellow ? CHANCE.yellow : CHANCE.orange;
}

/** @param {Player} player @param {Spell} recipe */
export function practiseRecipe(player, recipe) {
  const ability = content.find("abilitiesOfSpell", recipe.id).find(({ grayRank }) => grayRank > 0);
  const known = ability && baseSkill(player, ability.skill);
  if (!known) return;
  const { skill, yellowRank: yellow, grayRank: grey } = ability;
  if (chance(chanceAt(known.value, { yellow, green: Math.floor((yellow + grey) / 2), grey })))
    trainSkill(player, skill);
}

/** @param {Player} player @param {number} skill @param {number} needed @returns {boolean} Whether the skill rose. */
export function practiseGathering(player, skill, needed, multiplier = 1) {
  const value = baseSkill(player, skill)?.value ?? 0;
  const slowing = skill === Profession.Mining || skill === Profession.Skinning ? 2 ** Math.floor(value / TIER) : 1;
  return chance((chanceAt(value - needed, GATHERING) * multiplier) / slowing) && trainSkill(player, skill);
}

/** @param {Player} player */
export function practiseFishing(player) {
  const value = baseSkill(player, Profession.Fishing)?.value ?? 0;
  if (chance(FISHING.share / Math.max(1, value - FISHING.from))) trainSkill(player, Profession.Fishing);
}

/** Whether an attempt at a lock, a node or a hide fails, although the skill is enough.
 * @param {number} value @param {number} needed */
export function fumbles(value, needed) {
  return value + roll(LUCK.worst, LUCK.best) < needed;
}
