// In the game's coordinates x grows to the north and y to the west, and an angle turns from north to west.
/** @typedef {{ x: number, y: number, z: number }} Point */

export const TURN = 2 * Math.PI;

/** On the map, whatever the heights. @param {{ x: number, y: number }} a @param {{ x: number, y: number }} b */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @param {Point} a @param {Point} b */
export const distance3d = (a, b) => Math.hypot(b.x - a.x, b.y - a.y, b.z - a.z);

/** @param {{ x: number, y: number }} from @param {{ x: number, y: number }} to */
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) + TURN) % TURN;

/** From 0 to half a turn. @param {number} a @param {number} b */
export const angleBetween = (a, b) => Math.acos(Math.cos(a - b));

/** @param {number} from @param {number} to @param {number} share */
export const blend = (from, to, share) => from + (to - from) * share;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
