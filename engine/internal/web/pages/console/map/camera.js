// Which part of a map is in view. The game's x grows to the north and its y to the west.
/** @import { Pair } from "../answers.js" */

const MAP_EDGE = 17_066;
/** In pixels a yard. */
const SCALES = { least: 0.03, first: 3.5, most: 40 };
/** A pointer that strays less than this many pixels has clicked, not dragged. */
const CLICK_SLACK = 4;

/** @param {number} coordinate */
function onMap(coordinate) {
  return Math.max(-MAP_EDGE, Math.min(MAP_EDGE, coordinate));
}

export class Camera {
  x = 0;
  y = 0;
  scale = SCALES.first;
  width = 0;
  height = 0;

  /** @param {number} x @param {number} y */
  lookAt(x, y) {
    [this.x, this.y] = [onMap(x), onMap(y)];
  }

  /** @param {number} x @param {number} y @returns {Pair} */
  toScreen(x, y) {
    return [this.width / 2 - (y - this.y) * this.scale, this.height / 2 - (x - this.x) * this.scale];
  }

  /** @param {number} left @param {number} top @returns {Pair} */
  toWorld(left, top) {
    return [onMap(this.x - (top - this.height / 2) / this.scale), onMap(this.y - (left - this.width / 2) / this.scale)];
  }

  /** minX, minY, maxX and maxY.
   * @param {number} [margin] In pixels. */
  area(margin = 0) {
    return [...this.toWorld(this.width + margin, this.height + margin), ...this.toWorld(-margin, -margin)];
  }

  /** Zooms about a point of the screen.
   * @param {number} factor */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    const [x, y] = this.toWorld(left, top);
    this.scale = Math.max(SCALES.least, Math.min(SCALES.most, this.scale * factor));
    this.lookAt(x + (top - this.height / 2) / this.scale, y + (left - this.width / 2) / this.scale);
  }

  /** @param {number} right @param {number} down How far the map moves, in pixels. */
  drag(right, down) {
    this.lookAt(this.x + down / this.scale, this.y + right / this.scale);
  }
}

/** @type {Record<string, (camera: Camera) => void>} */
const KEYS = {
  ArrowUp: (camera) => camera.drag(0, 60),
  ArrowDown: (camera) => camera.drag(0, -60),
  ArrowLeft: (camera) => camera.drag(60, 0),
  ArrowRight: (camera) => camera.drag(-60, 0),
  "+": (camera) => camera.zoom(1.5),
  "-": (camera) => camera.zoom(1 / 1.5),
};

/** Lets the pointer and the keyboard move a camera.
 * @param {Camera} camera @param {HTMLCanvasElement} canvas
 * @param {{ moved(): void, clicked(at: Pair): void, hovered(at: Pair | null): void }} on */
export function steer(camera, canvas, on) {
  /** @type {{ last: Pair, strayed: number } | null} */
  let press = null;
  canvas.onpointerdown = ({ button, offsetX, offsetY, pointerId }) => {
    if (button !== 0) return;
    press = { last: [offsetX, offsetY], strayed: 0 };
    canvas.setPointerCapture(pointerId);
  };
  canvas.onpointermove = ({ offsetX, offsetY }) => {
    if (!press) return on.hovered([offsetX, offsetY]);
    const [right, down] = [offsetX - press.last[0], offsetY - press.last[1]];
    press = { last: [offsetX, offsetY], strayed: press.strayed + Math.hypot(right, down) };
    if (press.strayed < CLICK_SLACK) return;
    camera.drag(right, down);
    on.moved();
  };
  canvas.onpointerup = canvas.onpointercancel = ({ type }) => {
    if (press && press.strayed < CLICK_SLACK && type === "pointerup") on.clicked(press.last);
    press = null;
  };
  canvas.onpointerleave = () => on.hovered(null);
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / 400), event.offsetX, event.offsetY);
    on.moved();
  };
  canvas.onkeydown = (event) => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    KEYS[event.key](camera);
    on.moved();
  };
}
