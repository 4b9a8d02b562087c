import { TURN } from "../game/geometry.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2DSettings} [settings] */
export const penOf = (canvas, settings) => /** @type {Pen} */ (canvas.getContext("2d", settings));

/** A canvas that is off the page, with so many pixels to its unit. @param {number} width @param {number} height */
export function sheet(width, height, density = 1) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width * density));
  canvas.height = Math.max(1, Math.ceil(height * density));
  const pen = penOf(canvas);
  pen.scale(density, density);
  return pen;
}

/** Gives a canvas as many pixels as it covers, and its pen the page's units. @param {Pen} pen */
export function fitToScreen(pen) {
  const { canvas } = pen;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const pixels = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return { width, height };
}

/** Begins a path that is an ellipse. @param {Pen} pen @param {number} x @param {number} y @param {number} radius */
export function oval(pen, x, y, radius, flatness = 1) {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * flatness, 0, 0, TURN);
}

/** @param {Pen} pen @param {string} color @param {number} x @param {number} y @param {number} radius */
export function disc(pen, color, x, y, radius, flatness = 1) {
  oval(pen, x, y, radius, flatness);
  pen.fillStyle = color;
  pen.fill();
}
