// Where a ship is at a given time. Clients work that out for themselves, so this follows their rules: a ship gathers
// speed evenly from each stop, cruises, and slows evenly to the next.
/** @import { GameObject as Template, PathPoint } from "realmsmith/content" */
/** @import { Place, Point } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { FULL_TURN, pointBetween } from "../lib/geometry.js";
import { SECOND } from "../lib/time.js";

/** A point of a route. `length` is the way to the next, which is 0 if the ship leaps there.
 * @typedef {{ map: number, from: Point, to: Point, wait: number, length: number }} Waypoint */
/** The ship arrives at `from` at `start`, waits, and is at `to` at `end`. A `midway` leg lies halfway between stops.
 * @typedef {Waypoint & { start: number, end: number, heading: number, midway: boolean }} Leg */

/** @type {Map<number, Leg[]>} */
const timetables = new Map();

/** The first and last point of a route, and those on both sides of a leap, only shape the client's curve.
 * @param {readonly PathPoint[]} points @returns {Waypoint[]} */
function waypointsOf(points) {
  /** @param {number} i */
  const leapsFrom = (i) => points[i].leaps || points[i].map !== points[i + 1].map;
  /** @param {number} i */
  const isVisited = (i) => i > 0 && i < points.length - 1 && !leapsFrom(i) && !(i > 1 && leapsFrom(i - 1));
  return points.flatMap(({ map, position: from, wait }, i) => {
    if (!isVisited(i)) return [];
    const to = isVisited(i + 1) ? points[i + 1].position : from;
    return [{ map, from, to, wait, length: Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) }];
  });
}

/** The milliseconds in which a ship covers the first part of a run from one stop to the next.
 * @param {Template} ship @param {number} covered @param {number} whole */
function timeToCover({ speed, acceleration }, covered, whole) {
  const rate = acceleration || 1;
  const top = Math.min(speed || 1, Math.sqrt(rate * whole));
  const ramp = top ** 2 / (2 * rate);
  /** @param {number} yards */
  const fromRest = (yards) => (yards <= ramp ? Math.sqrt((2 * yards) / rate) : (yards + ramp) / top);
  const seconds =
    covered <= whole / 2 ? fromRest(covered) : 2 * fromRest(whole / 2) - fromRest(Math.max(0, whole - covered));
  return seconds * SECOND;
}

/** How far it is from a waypoint back to the last stop, and on to the next. The route is a loop.
 * @param {Waypoint[]} waypoints @param {number} index */
function placeInRun(waypoints, index) {
  const count = waypoints.length;
  /** @param {number} i */
  const at = (i) => waypoints[(i + count) % count];
  /** @param {number} i */
  const stopsAt = (i) => at(i).wait > 0 || (i % count === 0 && waypoints.every(({ wait }) => wait === 0));
  let [behind, ahead] = [0, at(index).length];
  for (let i = index; !stopsAt(i); i--) behind += at(i - 1).length;
  for (let i = index + 1; !stopsAt(i); i++) ahead += at(i).length;
  return { behind, whole: behind + ahead };
}

/** A round trip, timed by the ship's speed alone.
 * @param {Template} ship @returns {Leg[]} */
export function planLegs(ship) {
  const waypoints = waypointsOf(content.flightPath(ship.route)?.points ?? []);
  let [end, heading] = [0, 0];
  return waypoints.map((waypoint, index) => {
    const { from, to, wait, length } = waypoint;
    const { behind, whole } = placeInRun(waypoints, index);
    const start = end;
    end += wait + timeToCover(ship, behind + length, whole) - timeToCover(ship, behind, whole);
    // The models sail stern first.
    if (length > 0) heading = (Math.atan2(to.y - from.y, to.x - from.x) + Math.PI) % FULL_TURN;
    return { ...waypoint, start, end, heading, midway: behind < whole / 2 && behind + length >= whole / 2 };
  });
}

/** Where a ship is, or null if it has no route. Its `period` is the client's own, so the plan is stretched to that.
 * @param {Template} ship @param {number} time @returns {{ place: Required<Place>, leg: Leg } | null} */
export function locateShip(ship, time) {
  const legs = timetables.get(ship.id) ?? planLegs(ship);
  timetables.set(ship.id, legs);
  const elapsed = ((time % ship.period) / ship.period) * (legs.at(-1)?.end ?? 0);
  const leg = legs.find(({ end }) => elapsed < end);
  if (!leg) return null;
  const departure = leg.start + leg.wait;
  const share = elapsed > departure ? (elapsed - departure) / (leg.end - departure) : 0;
  return { place: { ...pointBetween(leg.from, leg.to, share), map: leg.map, orientation: leg.heading }, leg };
}
