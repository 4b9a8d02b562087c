// The meadow behind the login and the character list.
/** @import { Pen } from "./canvas.js" */
import { PATCH } from "../game/ground.js";
import { fitToScreen } from "./canvas.js";
import { paintPatch } from "./ground-art.js";

const PIXELS_A_YARD = 22;

/** @param {Pen} pen */
export function drawBackdrop(pen) {
  const { width, height } = fitToScreen(pen);
  const side = PATCH * PIXELS_A_YARD;
  for (let row = 0; row * side < height; row++) {
    for (let column = 0; column * side < width; column++) {
      const patch = { x: -row * PATCH, y: -column * PATCH, loaded: true, area: 0, spots: [] };
      const { detailed } = paintPatch(patch, 0, true);
      if (detailed) pen.drawImage(detailed, column * side, row * side, side, side);
    }
  }
  const dusk = pen.createRadialGradient(width / 2, height / 2, 0, width / 2, height / 2, Math.hypot(width, height) / 2);
  dusk.addColorStop(0.2, "#11161a20");
  dusk.addColorStop(1, "#11161ae8");
  pen.fillStyle = dusk;
  pen.fillRect(0, 0, width, height);
}
