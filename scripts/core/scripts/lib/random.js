/** True this many times in a hundred.
 * @param {number} percent */
export function chance(percent) {
  return Math.random() * 100 < percent;
}

/** A whole number from `low` to `high`, both included.
 * @param {number} low @param {number} high */
export function roll(low, high) {
  return low + Math.floor(Math.random() * (high - low + 1));
}

/** Any number from `low` to `high`.
 * @param {number} low @param {number} high */
export function between(low, high) {
  return low + Math.random() * (high - low);
}

/** One element at random; undefined from an empty list.
 * @template T @param {readonly T[]} list @returns {T} */
export function pick(list) {
  return list[Math.floor(Math.random() * list.length)];
}

/** At most one of a list, each by its `chance` in percent.
 * @template {{ chance: number }} T @param {readonly T[]} list @returns {T | undefined} */
export function pickByChance(list) {
  let left = Math.random() * 100;
  for (let i = 0; i < list.length; i++) {
    left -= list[i].chance;
    if (left < 0) return list[i];
  }
  return undefined;
}

/** A whole number from a range of the content.
 * @param {{ min: number, max: number }} range */
export function rollIn({ min, max }) {
  return roll(min, max);
}
