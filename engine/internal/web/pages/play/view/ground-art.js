// Paints patches of ground: shaded from terrain where there is some, and otherwise as a meadow. Plants and stones are
// ornament. They follow from the coordinates, so every player sees the same.
/** @import { Floor, Patch } from "../game/ground.js" */
/** @import { Pen } from "./canvas.js" */
import { blend, clamp } from "../game/geometry.js";
import { FloorFlags, floorFor, floorsOf, PATCH } from "../game/ground.js";
import { paintBuildings } from "./buildings.js";
import { disc, sheet } from "./canvas.js";

const GRASS = [74, 112, 62];
const DRY_GRASS = [112, 134, 72];
const EARTH = [134, 114, 78];
const ROCK = [122, 116, 104];
const PAVING = [164, 148, 124];
const TIMBER = [112, 86, 58];
const SHALLOWS = [84, 146, 160];
const DEEPS = [34, 78, 122];
const LAVA = [226, 92, 30];
const VOID = [20, 22, 26];
const PETALS = ["#f3ecd2", "#f2cf5b", "#d9a3d6", "#a9c7f2"];
const PIXELS_A_YARD = devicePixelRatio > 1 ? 28 : 14;
/** Buildings are cut open at the character's height, in steps of so many yards. */
const STOREY = 2;
/** A floor shows though it is so many yards too high to step onto. */
const OVERLOOK = 1.5;

/** From 0 to 1, and always the same for the same arguments. @param {number} x @param {number} y */
function chance(x, y, salt = 0) {
  let hash = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39) ^ Math.imul(salt + 1, 0x5bd1e995);
  hash = Math.imul(hash ^ (hash >>> 15), 0x45d9f3b);
  hash = Math.imul(hash ^ (hash >>> 13), 0x45d9f3b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Rises and falls smoothly over about a wavelength. @param {number} x @param {number} y @param {number} wavelength */
function noise(x, y, wavelength) {
  const [row, column] = [Math.floor(x / wavelength), Math.floor(y / wavelength)];
  const [north, west] = [x / wavelength - row, y / wavelength - column].map((t) => t * t * (3 - 2 * t));
  const edge = (/** @type {number} */ at) =>
    blend(chance(at, column, wavelength), chance(at, column + 1, wavelength), west);
  return blend(edge(row), edge(row + 1), north);
}

/** @param {number[]} from @param {number[]} to @param {number} share */
const mix = (from, to, share) => from.map((channel, index) => blend(channel, to[index], clamp(share, 0, 1)));

/** @param {number[]} color @param {number} light */
const lit = (color, light) => color.map((channel) => channel * light);

/** Where the grass has worn away. @param {number} x @param {number} y */
const bareness = (x, y) => clamp((0.7 * noise(x, y, 15) + 0.3 * noise(x, y, 4) - 0.68) * 9, 0, 1);

/** @param {number} x @param {number} y */
function meadow(x, y) {
  const grass = mix(GRASS, DRY_GRASS, 0.75 * noise(x, y, 23) + 0.3 * noise(x, y, 5) + 0.1 * chance(x, y) - 0.2);
  return mix(grass, EARTH, 0.85 * bareness(x, y));
}

/** The colour of the ground at a spot, and of any paving on it, and whether things grow there.
 * @param {Patch} patch @param {number} row @param {number} column @param {number} z
 * @returns {{ color: number[], paving?: number[], flags: number, fertile?: boolean }} */
function survey(patch, row, column, z) {
  const [x, y] = [patch.x + row, patch.y + column];
  const floors = floorsOf(patch, row, column);
  const floor = floorFor(floors, z + OVERLOOK);
  if (!floor) return { color: patch.surveyed ? VOID : meadow(x, y), flags: 0, fertile: !patch.surveyed };
  const [height, depth, flags] = floor;
  if (depth > 0) {
    const liquid = flags & FloorFlags.Burning ? LAVA : mix(SHALLOWS, DEEPS, depth / 500);
    return { color: mix(meadow(x, y), liquid, 0.15 + depth / 60), flags: 0 };
  }

  const rise = (/** @type {number} */ north, /** @type {number} */ west) =>
    floorFor(floorsOf(patch, row + north, column + west), height / 100)?.[0];
  const slope = (/** @type {number | undefined} */ ahead, /** @type {number | undefined} */ behind) =>
    ((ahead ?? height) - (behind ?? height)) / (ahead === undefined || behind === undefined ? 100 : 200);
  const [north, west] = [slope(rise(1, 0), rise(-1, 0)), slope(rise(0, 1), rise(0, -1))];
  const steepness = Math.hypot(north, west);
  const sunlight = Math.tanh(north + west);
  const isOpenGround = (/** @type {Floor} */ other) => !(other[2] & (FloorFlags.Built | FloorFlags.Prop));
  // Seen from above, the ground inside a trunk is part of the tree.
  const isProp = flags & FloorFlags.Prop || (isOpenGround(floor) && floors[0][2] & FloorFlags.Prop);
  if (isProp || flags & FloorFlags.Built) {
    const color = floors.some(isOpenGround) ? lit(meadow(x, y), 0.8) : VOID;
    if (isProp) return { color, paving: TIMBER, flags: flags | FloorFlags.Prop };
    return { color, paving: lit(mix(PAVING, ROCK, 0.35 * chance(x, y)), 1 - 0.15 * sunlight), flags };
  }
  // The sun stands in the north-west, and whatever is overhead casts a shadow.
  const light = (1 - 0.42 * sunlight) * (floor === floors[0] ? 1 : 0.72);
  return { color: lit(mix(meadow(x, y), ROCK, (steepness - 0.55) * 2.5), light), flags, fertile: steepness < 0.6 };
}

/** @param {Pen} pen @param {number} u @param {number} v @param {(salt: number) => number} roll */
function paintBush(pen, u, v, roll) {
  disc(pen, "#16281a55", u + 0.15, v + 0.35, 0.95, 0.6);
  for (const [color, lift, radius] of /** @type {const} */ ([
    ["#2c5232", 0, 0.5],
    ["#3f6e3e", 0.16, 0.38],
    ["#5d8f4c", 0.34, 0.17],
  ])) {
    for (let leaf = 0; leaf < 5; leaf++) {
      disc(pen, color, u + (leaf - 2) * 0.24 - lift / 3, v + (roll(20 + leaf) - 0.5) * 0.6 - lift, radius);
    }
  }
}

/** @param {Pen} pen @param {number} left @param {number} top @param {number} x @param {number} y */
function paintGrowth(pen, left, top, x, y) {
  const roll = (/** @type {number} */ salt) => chance(x, y, 100 + salt);
  const [kind, u, v] = [roll(0), left + roll(1), top + roll(2)];
  if (kind < 0.006 + 0.06 * bareness(x, y)) {
    const radius = 0.1 + 0.25 * roll(3) ** 2;
    disc(pen, "#4c4c42", u + 0.04, v + 0.06, radius, 0.75);
    disc(pen, "#a3a08f", u, v, radius, 0.7);
  } else if (bareness(x, y) > 0.3) return;
  else if (kind < 0.9 * (noise(x, y, 9) - 0.83)) paintBush(pen, left + 0.5, top + 0.5, roll);
  else if (kind > 1.72 - noise(x, y, 7)) {
    const color = PETALS[Math.floor(noise(x, y, 19) * PETALS.length)];
    for (let bloom = 0; bloom < 3; bloom++) disc(pen, color, left + roll(4 + bloom), top + roll(8 + bloom), 0.085);
  } else if (kind > 0.72) {
    pen.strokeStyle = roll(3) < 0.5 ? "#2e4f2c70" : "#b4cc7c55";
    pen.lineWidth = 0.07;
    pen.stroke(new Path2D(`M${u - 0.2} ${v - 0.28}l.13 .28m.07 0v-.42m.07 .42l.14-.3`));
  }
}

/** Every spot of a patch and its border, with its place in the picture: north is up and west to the left.
 * @param {Patch} patch @param {number} z */
function surveyPatch(patch, z) {
  return Array.from({ length: (PATCH + 2) ** 2 }, (_, index) => {
    const [left, top] = [(index % (PATCH + 2)) - 1, Math.floor(index / (PATCH + 2)) - 1];
    const [row, column] = [PATCH - 1 - top, PATCH - 1 - left];
    return { left, top, x: patch.x + row, y: patch.y + column, ...survey(patch, row, column, z) };
  });
}

/** A picture with a pixel a spot. @param {number[][]} colors */
function bitmap(colors) {
  const pixels = new ImageData(PATCH + 2, PATCH + 2);
  pixels.data.fill(255);
  for (const [index, color] of colors.entries()) pixels.data.set(color, 4 * index);
  const pen = sheet(PATCH + 2, PATCH + 2);
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

/** @typedef {{ storey: number, overview: HTMLCanvasElement, detailed?: HTMLCanvasElement }} Art */
/** @type {WeakMap<Patch, Art>} */
const painted = new WeakMap();

/** The overview has a pixel a spot, with the border. @param {Patch} patch @param {number} z @param {boolean} detailed */
export function paintPatch(patch, z, detailed) {
  const storey = Math.round(z / STOREY);
  const spots = surveyPatch(patch, storey * STOREY);
  /** @type {Art} */
  const art = { storey, overview: bitmap(spots.map(({ color, paving }) => paving ?? color)) };
  if (detailed) {
    const pen = sheet(PATCH, PATCH, PIXELS_A_YARD);
    pen.drawImage(bitmap(spots.map(({ color }) => color)), -1, -1);
    for (const { left, top, x, y, fertile } of spots) if (fertile) paintGrowth(pen, left, top, x, y);
    paintBuildings(pen, spots);
    art.detailed = pen.canvas;
  }
  painted.set(patch, art);
  return art;
}

/** Painting takes milliseconds. Once a frame has spent this many on it, the other patches wait for the next. */
const PAINTING_TIME = 3;
let painting = { frameTime: 0, began: 0 };

/** @param {Patch} patch @param {number} z @param {boolean} detailed @param {number} frameTime */
export function artOf(patch, z, detailed, frameTime) {
  const art = painted.get(patch);
  const isStale = !art || (detailed && (!art.detailed || (patch.layered && Math.abs(z / STOREY - art.storey) > 0.7)));
  if (!isStale || !patch.loaded) return art;
  if (painting.frameTime !== frameTime) painting = { frameTime, began: performance.now() };
  // A hole in the picture would be worse than a slow frame.
  const leavesHole = detailed && !art;
  if (!leavesHole && performance.now() - painting.began > PAINTING_TIME) return art;
  return paintPatch(patch, z, detailed);
}
