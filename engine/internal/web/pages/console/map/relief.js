// The ground behind the map, shaded from the terrain in squares that are fetched one at a time.
/** @import { Camera } from "./camera.js" */
import { get, ON_DEMAND, poll } from "../api.js";

const PIXELS = 64;
/** The yards from one pixel of a square to the next, coarsest first. */
const STEPS = [8, 4, 2, 1];
/** From farther away, a view would load much of a continent's terrain into the server. */
const LEAST_SCALE = 0.6;
const KEPT_SQUARES = 600;
const LAND = [46, 58, 50];
const WATER = [28, 54, 80];

/** @typedef {{ step: number, x: number, y: number, key: string }} Square Its least corner is at x and y. */

/** Lights the slopes from the north-west.
 * @param {{ heights: (number | null)[], wet: number[] }} relief @param {number} step */
function shade({ heights, wet }, step) {
  const image = new ImageData(PIXELS, PIXELS);
  const water = new Set(wet);
  for (let north = 0; north < PIXELS; north++) {
    for (let west = 0; west < PIXELS; west++) {
      const index = north * (PIXELS + 1) + west;
      const height = heights[index];
      if (height === null) continue;
      const rise = ((heights[index + PIXELS + 1] ?? height) + (heights[index + 1] ?? height) - 2 * height) / step;
      const light = 1 - (water.has(index) ? 0.15 : 0.5) * Math.tanh(rise * 0.8);
      const colour = (water.has(index) ? WATER : LAND).map((channel) => channel * light);
      image.data.set([...colour, 255], 4 * (PIXELS * PIXELS - 1 - north * PIXELS - west));
    }
  }
  return createImageBitmap(image);
}

/** @type {Map<string, ImageBitmap>} */
const images = new Map();
/** @type {Set<number>} */
const flatMaps = new Set();

/** Those in view, from the middle outwards.
 * @param {Camera} camera @param {number} map @param {number} step @returns {Square[]} */
function squaresInView(camera, map, step) {
  if (camera.scale < LEAST_SCALE || flatMaps.has(map)) return [];
  const side = step * PIXELS;
  const [minX, minY, maxX, maxY] = camera.area();
  const squares = [];
  for (let x = Math.floor(minX / side) * side; x < maxX; x += side)
    for (let y = Math.floor(minY / side) * side; y < maxY; y += side)
      squares.push({ step, x, y, key: `${map} ${step} ${x} ${y}` });
  const distance = (/** @type {Square} */ { x, y }) => Math.hypot(x + side / 2 - camera.x, y + side / 2 - camera.y);
  return squares.sort((a, b) => distance(a) - distance(b));
}

/** The steps that are worth drawing at a camera's scale. The coarser fills in until the finer has come.
 * @param {Camera} camera */
function stepsFor({ scale }) {
  return STEPS.filter((step, index) => index === 0 || step * scale >= 2.5).slice(-2);
}

/** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {number} map */
export function drawRelief(context, camera, map) {
  for (const { step, x, y, key } of stepsFor(camera).flatMap((each) => squaresInView(camera, map, each))) {
    const image = images.get(key);
    const [left, top] = camera.toScreen(x + step * PIXELS, y + step * PIXELS).map(Math.round);
    const [right, bottom] = camera.toScreen(x, y).map(Math.round);
    if (image) context.drawImage(image, left, top, right - left, bottom - top);
  }
}

/** Fetches what is in view, and returns the function to call when that changes.
 * @param {AbortSignal} signal @param {Camera} camera @param {() => number | undefined} shownMap
 * @param {() => void} arrived */
export function followRelief(signal, camera, shownMap, arrived) {
  const fetchNext = poll(signal, ON_DEMAND, async () => {
    const map = shownMap();
    if (map === undefined) return;
    const wanted = stepsFor(camera).flatMap((step) => squaresInView(camera, map, step));
    const square = wanted.slice(0, KEPT_SQUARES / 2).find(({ key }) => !images.has(key));
    if (!square) return;
    const relief = await get(`maps/${map}/relief`, { from: [square.x, square.y], step: square.step }, signal);
    if (relief.heights.length === 0) flatMaps.add(map);
    else images.set(square.key, await shade(relief, square.step));
    for (const key of images.keys()) if (images.size > KEPT_SQUARES) images.delete(key);
    arrived();
    fetchNext();
  });
  return fetchNext;
}
