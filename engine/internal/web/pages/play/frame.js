// One frame of the game: move, draw, and now and then bring the views up to date.
import { advance } from "./game/motion.js";
import { walk } from "./game/walker.js";
import { world } from "./game/world.js";
import { reportSurroundings } from "./game/zones.js";
import { refreshChat } from "./ui/chat-box.js";
import { byId, refreshViews } from "./ui/live.js";
import { penOf } from "./view/canvas.js";
import { drawMinimap } from "./view/minimap.js";
import { drawScene } from "./view/scene.js";

/** The style sheet's transitions last as long, which makes bars move smoothly. */
const VIEW_INTERVAL = 100;
/** After a longer pause the character does not leap ahead. */
const LONGEST_STEP = 500;

export const scenePen = penOf(/** @type {HTMLCanvasElement} */ (byId("scene")), { alpha: false });
const minimapPen = penOf(/** @type {HTMLCanvasElement} */ (byId("minimap")));

let lastFrame = 0;
let viewsDue = 0;

for (const event of ["click", "keydown"]) {
  addEventListener(event, () => {
    viewsDue = 0;
  });
}

/** @param {number} now */
export function runFrame(now) {
  for (const entity of world.entities.values()) advance(entity, now);
  walk(Math.min(now - lastFrame, LONGEST_STEP) / 1000);
  lastFrame = now;
  drawScene(scenePen, now);
  if (now < viewsDue) return;
  viewsDue = now + VIEW_INTERVAL;
  reportSurroundings();
  drawMinimap(minimapPen, now);
  refreshChat();
  refreshViews();
}
