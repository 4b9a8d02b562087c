/** @import { Entity, Point } from "realmsmith/host" */

export const FULL_TURN = 2 * Math.PI;
const HALF_TURN = Math.PI;
/** Units this close stand inside each other, so neither is behind the other. */
const OVERLAP = 1.4;

/** The point at a distance and a bearing from another, at the same height.
 * @param {Point} origin @param {number} angle @param {number} distance @returns {Point} */
export function pointFrom(origin, angle, distance) {
  return { x: origin.x + Math.cos(angle) * distance, y: origin.y + Math.sin(angle) * distance, z: origin.z };
}

/** The point a share of the way from one to another.
 * @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export function pointBetween(from, to, share) {
  const { x, y, z } = from;
  return { x: x + (to.x - x) * share, y: y + (to.y - y) * share, z: z + (to.z - z) * share };
}

/** Whether a point lies within an arc in front of an entity, by default a half circle.
 * @param {Entity} entity @param {Point} point */
export function faces(entity, point, arc = HALF_TURN) {
  const least = arc === HALF_TURN ? 0 : Math.cos(arc / 2);
  return Math.cos(entity.angleTo(point) - entity.orientation) >= least || entity.distanceTo(point) < OVERLAP;
}

/** The element nearest to an entity, or null from an empty list.
 * @template T @param {Entity} entity @param {readonly T[]} list @param {(element: T) => Point} locate */
export function nearest(entity, list, locate) {
  let found = null;
  let least = Infinity;
  for (const element of list) {
    const distance = entity.distanceTo(locate(element));
    if (distance >= least) continue;
    found = element;
    least = distance;
  }
  return found;
}

/** A path that ends a distance sooner, as far as its last leg allows.
 * @param {Point} start @param {readonly Point[]} path Not empty. @param {number} gap */
export function stopShort(start, path, gap) {
  const corners = path.slice(0, -1);
  const end = path[path.length - 1];
  const corner = corners.at(-1) ?? start;
  const leg = Math.hypot(end.x - corner.x, end.y - corner.y, end.z - corner.z);
  if (leg > gap) return [...corners, pointBetween(end, corner, gap / leg)];
  return corners.length > 0 ? corners : [end];
}
