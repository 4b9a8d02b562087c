// The ground near the character, in square patches with a spot every yard. web/play/ground.go describes them.
/** @import { Point } from "./geometry.js" */
import { fetchContent } from "./content.js";
import { blend, distance } from "./geometry.js";
import { when, world } from "./world.js";

/** @typedef {[height: number, depth: number, flags: number]} Floor Lengths are in hundredths of a yard.
 * @typedef {{ x: number, y: number, loaded: boolean, area: number, spots: Floor[][], surveyed?: boolean, layered?: boolean }} Patch
 * A patch is surveyed if terrain covers any of it, and layered if it has floors over one another. */

export const PATCH = 32;
/** A patch has a border of one spot. */
const SIDE = PATCH + 2;
export const FloorFlags = { Built: 1, Burning: 2, WallToNorth: 4, WallToWest: 8, Prop: 16 };

/** The highest step that a character takes, in yards. */
const STEP = 1.6;
const SWIMMING_DEPTH = 1.5;
const MOST_PATCHES = 150;

/** @type {Map<string, Patch>} */
const patches = new Map();
let mapHasTerrain = true;
/** Patches load in turn. A browser has few connections, and spells and paths must not wait behind the ground. */
let loading = Promise.resolve();

when("cleared", () => {
  patches.clear();
  mapHasTerrain = true;
});

/** @param {Patch} patch */
async function load(patch) {
  const { map } = world;
  const found = mapHasTerrain && (await fetchContent(`ground/${map}?corner=${patch.x - 1},${patch.y - 1}`));
  if (found === null && map === world.map) mapHasTerrain = false;
  Object.assign(patch, found || {}, { loaded: true });
  patch.surveyed = patch.spots.some((floors) => floors.length > 0);
  patch.layered = patch.spots.some((floors) => floors.length > 1);
}

/** Starts to load it if need be. @param {number} x @param {number} y */
export function patchAt(x, y) {
  const corner = { x: Math.floor(x / PATCH) * PATCH, y: Math.floor(y / PATCH) * PATCH };
  const key = `${corner.x},${corner.y}`;
  let patch = patches.get(key);
  if (!patch) {
    if (patches.size >= MOST_PATCHES) forgetFarPatches();
    patch = { ...corner, loaded: false, area: 0, spots: [] };
    patches.set(key, patch);
    const wanted = patch;
    // It may be forgotten before its turn.
    loading = loading.then(() => (patches.get(key) === wanted ? load(wanted) : undefined));
  }
  return patch;
}

function forgetFarPatches() {
  for (const [key, patch] of patches) if (distance(patch, world.self) > 5 * PATCH) patches.delete(key);
}

/** From the top down. Rows run north and columns west, from -1 to PATCH.
 * @param {Patch} patch @param {number} row @param {number} column */
export function floorsOf(patch, row, column) {
  return (column >= -1 && column <= PATCH && patch.spots[(row + 1) * SIDE + column + 1]) || [];
}

/** The floor that somebody at a height would be on: the highest within a step, or else the lowest.
 * @param {Floor[]} floors @param {number} z */
export const floorFor = (floors, z) => floors.find(([height]) => height / 100 <= z + STEP) ?? floors.at(-1);

/** At the nearest spot. @param {number} x @param {number} y @param {number} z */
function floorAt(x, y, z) {
  const [north, west] = [Math.round(x), Math.round(y)];
  const patch = patchAt(north, west);
  return floorFor(floorsOf(patch, north - patch.x, west - patch.y), z);
}

/** Without terrain, what stands nearby shows how high the ground is. @param {Point} point */
function guessHeight(point) {
  let [sum, weights] = [0, 0];
  for (const entity of world.entities.values()) {
    if (entity.isPlayer) continue;
    const weight = 1 / (0.1 + distance(entity, point) ** 3);
    sum += entity.z * weight;
    weights += weight;
  }
  return weights ? sum / weights : point.z;
}

/** Where somebody who comes to a point from its height would stand or swim. @param {Point} point */
export function footing(point) {
  const { x, y, z } = point;
  const floor = floorAt(x, y, z);
  if (!floor) return { z: patchAt(x, y).loaded ? guessHeight(point) : z, swimming: false };
  const [height, depth] = [floor[0] / 100, floor[1] / 100];
  if (depth > SWIMMING_DEPTH) return { z: height + depth - SWIMMING_DEPTH, swimming: true };
  const [south, east] = [Math.floor(x), Math.floor(y)];
  const corner = (/** @type {number} */ north, /** @type {number} */ west) => {
    const near = (floorAt(south + north, east + west, height)?.[0] ?? Infinity) / 100;
    return Math.abs(near - height) < STEP ? near : height;
  };
  const [southern, northern] = [0, 1].map((north) => blend(corner(north, 0), corner(north, 1), y - east));
  return { z: blend(southern, northern, x - south), swimming: false };
}

/** Whether a wall stands in the way of a step of less than a yard.
 * @param {Point} from @param {number} north @param {number} west */
export function isWalledOff({ x, y, z }, north, west) {
  const crosses = (/** @type {number} */ start, /** @type {number} */ by) =>
    Math.round(start) !== Math.round(start + by);
  const flagsAt = (/** @type {number} */ atX, /** @type {number} */ atY) => floorAt(atX, atY, z)?.[2] ?? 0;
  if (crosses(x, north) && flagsAt(Math.min(x, x + north), y) & FloorFlags.WallToNorth) return true;
  return crosses(y, west) && (flagsAt(x + north, Math.min(y, y + west)) & FloorFlags.WallToWest) !== 0;
}

/** The way that a creature would take, without its start. Empty if there is none.
 * @param {Point} from @param {Point} to @returns {Promise<Point[]>} */
export async function findPath(from, to) {
  const [start, end] = [from, to].map(({ x, y, z }) => [x, y, z].map((value) => value.toFixed(2)));
  return (await fetchContent(`path/${world.map}?from=${start}&to=${end}`)) ?? [];
}

export const hasTerrain = () => mapHasTerrain;
