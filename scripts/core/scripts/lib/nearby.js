/** @import { Entity } from "realmsmith/host" */
import { isUnit } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { nearest } from "./geometry.js";

/** The host searches no farther. */
const WIDEST_SEARCH = 1000;

/** The nearest other creature or game object of an entry, or null. A creature must be alive unless `dead` allows it.
 * @param {Entity} origin @param {"creature" | "gameObject"} kind @param {number} entry @param {number} radius */
export function findNearest(origin, kind, entry, radius, dead = false) {
  const found = origin.world.entitiesNear(origin, Math.min(radius, WIDEST_SEARCH)).filter((other) => {
    if (other.entry !== entry || other.kind !== kind || other === origin) return false;
    return dead || !isUnit(other) || isAlive(other);
  });
  return nearest(origin, found, (other) => other);
}
