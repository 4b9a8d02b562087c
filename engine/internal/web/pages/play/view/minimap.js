/** @import { Pen } from "./canvas.js" */
import { death } from "../game/death.js";
import { distance } from "../game/geometry.js";
import { PATCH, patchAt } from "../game/ground.js";
import { world } from "../game/world.js";
import { QuestGiverStatus } from "../net/world_gen.js";
import { disc, fitToScreen } from "./canvas.js";
import { colorOf } from "./colors.js";
import { artOf } from "./ground-art.js";
import { drawLabel } from "./labels.js";

/** In yards. */
const RADIUS = 80;
const ARROW = new Path2D("M0-7l5 12-5-3-5 3z");

/** @param {Pen} pen @param {number} now */
export function drawMinimap(pen, now) {
  const { self, entities, target } = world;
  const { width } = fitToScreen(pen);
  const scale = width / 2 / RADIUS;
  /** @param {{ x: number, y: number }} point @returns {[number, number]} */
  const spot = ({ x, y }, shrink = 1) => [(self.y - y) * scale * shrink, (self.x - x) * scale * shrink];

  pen.clearRect(0, 0, width, width);
  pen.translate(width / 2, width / 2);
  for (let north = -RADIUS; north < RADIUS + PATCH; north += PATCH) {
    for (let west = -RADIUS; west < RADIUS + PATCH; west += PATCH) {
      const patch = patchAt(self.x + north, self.y + west);
      const art = artOf(patch, self.z, false, now);
      const side = (PATCH + 2) * scale;
      if (art) pen.drawImage(art.overview, ...spot({ x: patch.x + PATCH, y: patch.y + PATCH }), side, side);
    }
  }
  for (const unit of entities.values()) {
    if (!unit.isSelectable || unit === self || unit.isDead) continue;
    const [left, top] = spot(unit);
    const half = unit === target ? 3 : 1.5;
    pen.fillStyle = "#12160f";
    pen.fillRect(left - half - 1, top - half - 1, 2 * half + 2, 2 * half + 2);
    pen.fillStyle = colorOf(unit);
    pen.fillRect(left - half, top - half, 2 * half, 2 * half);
  }
  for (const giver of entities.values()) {
    if (giver.questMark < QuestGiverStatus.Available) continue;
    const [left, top] = spot(giver);
    drawLabel(pen, giver.questMark === QuestGiverStatus.Available ? "!" : "?", left, top + 4, "#ffd84a", 14);
  }
  if (self.isGhost && death.corpse) {
    // One that is off the map shows at its rim.
    const [left, top] = spot(death.corpse, Math.min(1, (RADIUS - 10) / distance(self, death.corpse)));
    disc(pen, "#a8322a", left, top, 8);
    drawLabel(pen, "†", left, top + 6, "#ffffff", 12);
  }
  pen.rotate(-self.facing);
  Object.assign(pen, { fillStyle: "#ffffff", strokeStyle: "#12160f", lineWidth: 2, lineJoin: "round" });
  pen.stroke(ARROW);
  pen.fill(ARROW);
}
