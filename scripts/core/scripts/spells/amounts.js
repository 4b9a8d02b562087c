/** @import { Spell, SpellEffect } from "realmsmith/content" */
import { clamp } from "../lib/numbers.js";
import { roll } from "../lib/random.js";

export const MAX_COMBO_POINTS = 5;

/** How many levels a spell has grown by in the hands of a caster.
 * @param {Spell} spell @param {number} level */
export function levelsGrown(spell, level) {
  return Math.max(0, clamp(level, spell.baseLevel, spell.maxLevel || level) - spell.level);
}

/** @param {Spell} spell @param {SpellEffect} effect @param {number} level @param {number} comboPoints */
export function rollAmount(spell, effect, level, comboPoints = 0) {
  const { amount, amountPerLevel } = effect;
  const grown = amountPerLevel && amountPerLevel * levelsGrown(spell, level);
  const added = comboPoints ? grown + effect.amountPerCombo * comboPoints : grown;
  return roll(amount.min, amount.max) + (added && Math.trunc(added));
}

/** Negative if it lasts until it is removed.
 * @param {Spell} spell @param {number} comboPoints */
export function durationOf({ duration, maxDuration }, comboPoints = 0) {
  if (duration < 0 || maxDuration <= duration) return duration;
  return duration + ((maxDuration - duration) * comboPoints) / MAX_COMBO_POINTS;
}

export { directCoefficient, tickCoefficient } from "./coefficients.js";
