/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/** Whether a mask of races, classes or forms has the one with this number, counted from 1.
 * @param {number} mask @param {number} number */
export function maskHas(mask, number) {
  return number > 0 && (mask & (1 << (number - 1))) !== 0;
}

/** As maskHas, for a mask in which 0 allows all.
 * @param {number} mask @param {number} number */
export function maskAllows(mask, number) {
  return mask === 0 || maskHas(mask, number);
}

/** The copper that one character can have. */
export const MOST_MONEY = 2 ** 31 - 1;
