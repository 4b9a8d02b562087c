/** @import { Spell, SpellEffect } from "realmsmith/content" */
import { clamp } from "../lib/numbers.js";
import { roll } from "../lib/random.js";
import { SECOND } from "../lib/time.js";

export const MAX_COMBO_POINTS = 5;
/** A cast this long, or an aura this long, gains the whole of a caster's bonus. */
const FULL_CAST_TIME = 3.5 * SECOND;
const FULL_DURATION = 15 * SECOND;
const SHORTEST_CAST_TIME = 1.5 * SECOND;

/** How many levels a spell has grown by in the hands of a caster.
 * @param {Spell} spell @param {number} level */
export function levelsGrown(spell, level) {
  return Math.max(0, clamp(level, spell.baseLevel, spell.maxLevel || level) - spell.level);
}

/** @param {Spell} spell @param {SpellEffect} effect @param {number} level @param {number} comboPoints */
export function rollAmount(spell, effect, level, comboPoints = 0) {
  const grown = levelsGrown(spell, level);
  const { min, max } = effect.amount;
  return roll(min, max) + Math.trunc(effect.amountPerLevel * grown + effect.amountPerCombo * comboPoints);
}

/** Negative if it lasts until it is removed.
 * @param {Spell} spell @param {number} comboPoints */
export function durationOf({ duration, maxDuration }, comboPoints = 0) {
  if (duration < 0 || maxDuration <= duration) return duration;
  return duration + ((maxDuration - duration) * comboPoints) / MAX_COMBO_POINTS;
}

/** The share of flat bonuses that a spell's direct damage gains.
 * @param {Spell} spell */
export function directCoefficient(spell) {
  const { direct } = spell.coefficients;
  return direct >= 0 ? direct : clamp(spell.castTime, SHORTEST_CAST_TIME, FULL_CAST_TIME) / FULL_CAST_TIME;
}

/** The share that each of its ticks gains.
 * @param {Spell} spell @param {number} period */
export function tickCoefficient(spell, period) {
  const { periodic } = spell.coefficients;
  return periodic >= 0 ? periodic : period / Math.max(spell.duration, FULL_DURATION);
}
