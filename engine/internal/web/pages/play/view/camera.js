// North is up, and the character in the middle.
import { clamp } from "../game/geometry.js";
import { world } from "../game/world.js";

const ZOOM = { least: 8, usual: 14, most: 28 };

/** The scale is in pixels a yard. */
export const camera = { width: 0, height: 0, scale: ZOOM.usual };

/** @param {{ y: number }} point */
export const screenX = ({ y }) => camera.width / 2 - (y - world.self.y) * camera.scale;
/** @param {{ x: number }} point */
export const screenY = ({ x }) => camera.height / 2 - (x - world.self.x) * camera.scale;

/** @param {number} left @param {number} top */
export function pointAt(left, top) {
  const { x, y, z } = world.self;
  return { x: x - (top - camera.height / 2) / camera.scale, y: y - (left - camera.width / 2) / camera.scale, z };
}

/** @param {number} factor */
export function zoom(factor) {
  camera.scale = clamp(camera.scale * factor, ZOOM.least, ZOOM.most);
}
