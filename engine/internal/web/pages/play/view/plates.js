// What floats over a unit: its health, cast, name, quest mark and speech.
/** @import { Entity } from "../game/entity.js" */
/** @import { Pen } from "./canvas.js" */
import { castOf } from "../game/combat.js";
import { isAttackable } from "../game/relations.js";
import { world } from "../game/world.js";
import { QuestGiverStatus } from "../net/world_gen.js";
import { colorOf } from "./colors.js";
import { drawLabel, FONT, wrap } from "./labels.js";

const BAR_WIDTH = 40;
const BUBBLE = { width: 210, line: 15, padding: 7 };
const [GOLD, GREY, BLUE] = ["#ffd84a", "#c4c8c8", "#7fc4ff"];
const MARKS = {
  [QuestGiverStatus.Unavailable]: ["!", GREY],
  [QuestGiverStatus.Incomplete]: ["?", GREY],
  [QuestGiverStatus.RewardRepeatable]: ["?", BLUE],
  [QuestGiverStatus.Available]: ["!", GOLD],
  [QuestGiverStatus.RewardNoDot]: ["?", GOLD],
  [QuestGiverStatus.Reward]: ["?", GOLD],
};

/** @param {Pen} pen @param {number} middle @param {number} bottom @param {number} share @param {string} color */
function drawBar(pen, middle, bottom, share, color) {
  const [left, top] = [Math.round(middle - BAR_WIDTH / 2), Math.round(bottom - 5)];
  pen.fillStyle = "#12160f";
  pen.fillRect(left - 1, top - 1, BAR_WIDTH + 2, 6);
  pen.fillStyle = color;
  pen.fillRect(left, top, BAR_WIDTH * Math.min(1, share), 4);
  return bottom - 7;
}

/** @param {Pen} pen @param {string} text @param {number} middle @param {number} bottom */
function drawBubble(pen, text, middle, bottom) {
  Object.assign(pen, { font: `12px ${FONT}`, textAlign: "center", textBaseline: "top", fillStyle: "#f6efdcf0" });
  const lines = wrap(pen, text, BUBBLE.width);
  const width = Math.max(0, ...lines.map((line) => pen.measureText(line).width)) + 2 * BUBBLE.padding;
  const height = lines.length * BUBBLE.line + 2 * BUBBLE.padding - 2;
  const top = bottom - 7 - height;
  const outline = new Path2D(`M${middle - 5} ${bottom - 7}h10l-5 6z`);
  outline.roundRect(middle - width / 2, top, width, height, 7);
  pen.fill(outline);
  pen.fillStyle = "#2a251c";
  for (const [index, line] of lines.entries()) pen.fillText(line, middle, top + BUBBLE.padding + index * BUBBLE.line);
}

/** @param {Pen} pen @param {Entity} entity @param {number} middle @param {number} head The top of its figure.
 * @param {boolean} singledOut @param {number} now */
export function drawPlate(pen, entity, middle, head, singledOut, now) {
  let bottom = head - 2;
  const color = entity.isUnit ? colorOf(entity) : "#ece6d8";
  const cast = castOf(entity);
  if (cast) bottom = drawBar(pen, middle, bottom, Math.max(0, now - cast.start) / (cast.end - cast.start), "#e9b858");
  if (
    entity.isUnit &&
    !entity.isDead &&
    !entity.isGhost &&
    (singledOut || entity.healthShare < 1 || isAttackable(entity))
  ) {
    bottom = drawBar(pen, middle, bottom, entity.healthShare, color);
  }
  // The character's own name would only hide whoever it stands beside.
  if (entity.name && entity !== world.self && (singledOut || (entity.isUnit && !entity.isDead))) {
    drawLabel(pen, entity.name, middle, bottom - 1, color, 11);
    bottom -= 14;
  }
  const mark = MARKS[entity.questMark];
  if (mark) {
    drawLabel(pen, mark[0], middle, bottom - 2 + 2 * Math.sin(now / 300), mark[1], 26);
    bottom -= 30;
  }
  if (entity.speech && entity.speech.until > now) drawBubble(pen, entity.speech.text, middle, bottom);
}
