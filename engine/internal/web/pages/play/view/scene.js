// Draws the world from above: the ground, then the figures from north to south, their plates, and the effects.
/** @import { Entity } from "../game/entity.js" */
/** @import { Pen } from "./canvas.js" */
/** @import { Figure } from "./figures.js" */
import { spells } from "../game/content.js";
import { clamp } from "../game/geometry.js";
import { PATCH, patchAt } from "../game/ground.js";
import { peacefulUse } from "../game/interaction.js";
import { walker } from "../game/walker.js";
import { world } from "../game/world.js";
import { Field, GameObjectDynamicFlags, ObjectKind } from "../net/world_gen.js";
import { camera, pointAt, screenX, screenY } from "./camera.js";
import { disc, fitToScreen, oval, sheet } from "./canvas.js";
import { colorOf, SCHOOL_COLORS } from "./colors.js";
import { drawEffects } from "./effects.js";
import { FRAME, figureOf } from "./figures.js";
import { artOf } from "./ground-art.js";
import { drawLabel } from "./labels.js";
import { drawPlate } from "./plates.js";

/** The size is in pixels to a unit of its shape.
 * @typedef {{ entity: Entity, figure: Figure, left: number, top: number, size: number }} Placed */

const UNITS_A_YARD = 14;
/** How far off the screen a figure's feet may be while some of it shows, in pixels. */
const MARGIN = 90;
const SWING_TIME = 260;
/** Those who are more yards above or below the character than this, and half their distance, are on another storey. */
const OTHER_STOREY = 6;

export const pointer = { left: -1, top: -1, over: /** @type {Entity | null} */ (null) };
/** What the last frame drew. @type {Placed[]} */
export let placed = [];

const shadow = sheet(64, 64);
disc(shadow, "#10180e55", 32, 32, 32);

/** Of the figures at a point of the screen: one that is of use, or else a living one, or else the foremost.
 * @param {number} left @param {number} top */
export function entityAt(left, top) {
  const hits = placed.filter(({ entity, figure, size, ...feet }) => {
    const isWithin =
      Math.abs(left - feet.left) < 20 * size && top < feet.top + 10 * size && top > feet.top - figure.height * size;
    return isWithin && entity !== world.self && (entity.isUnit || entity.name !== "");
  });
  const best =
    hits.findLast(({ entity }) => peacefulUse(entity)) ??
    hits.findLast(({ entity }) => entity.isUnit && !entity.isDead);
  return (best ?? hits.at(-1))?.entity ?? null;
}

/** @param {Pen} pen @param {number} now */
function drawGround(pen, now) {
  const [northWest, southEast] = [pointAt(0, 0), pointAt(camera.width, camera.height)];
  const side = Math.ceil(PATCH * camera.scale);
  for (let x = southEast.x; x < northWest.x + PATCH + 1; x += PATCH) {
    for (let y = southEast.y; y < northWest.y + PATCH + 1; y += PATCH) {
      const patch = patchAt(x, y);
      const corner = { x: patch.x + PATCH - 0.5, y: patch.y + PATCH - 0.5 };
      const [left, top] = [Math.round(screenX(corner)), Math.round(screenY(corner))];
      if (left + side < 0 || top + side < 0) continue;
      const art = artOf(patch, world.self.z, true, now);
      if (art?.detailed) pen.drawImage(art.detailed, left, top, side, side);
      else if (art) pen.drawImage(art.overview, 1, 1, PATCH, PATCH, left, top, side, side);
      else {
        pen.fillStyle = "#4f7040";
        pen.fillRect(left, top, side, side);
      }
    }
  }
}

function placeEntities() {
  placed = [];
  for (const entity of world.entities.values()) {
    const [left, top] = [screenX(entity), screenY(entity)];
    const isOnScreen = left > -MARGIN && left < camera.width + MARGIN && top > -MARGIN && top < camera.height + MARGIN;
    const figure = isOnScreen && figureOf(entity);
    if (!figure) continue;
    const build = entity.isUnit ? clamp(entity.floats[Field.scale], 0.8, 1.8) * (entity.creature?.rank ? 1.35 : 1) : 1;
    placed.push({ entity, figure, left, top, size: (build * camera.scale) / UNITS_A_YARD });
  }
  placed.sort((a, b) => a.top - b.top);
}

/** @param {Pen} pen @param {string} color @param {number} left @param {number} top @param {number} radius */
function drawRing(pen, color, left, top, radius) {
  Object.assign(pen, { strokeStyle: color, lineWidth: 2 });
  oval(pen, left, top, radius, 0.5);
  pen.stroke();
}

/** Spells that lie on the ground, and where the character is bound. @param {Pen} pen @param {number} now */
function drawGroundMarks(pen, now) {
  for (const area of world.entities.values()) {
    if (area.kind !== ObjectKind.DynamicObject) continue;
    const color = SCHOOL_COLORS[spells.get(area.get(Field.dynamicObjectSpell))?.school ?? 0];
    disc(
      pen,
      `${color}50`,
      screenX(area),
      screenY(area),
      Math.abs(area.floats[Field.dynamicObjectRadius]) * camera.scale,
    );
  }
  const goal = walker.errand?.goal;
  if (goal) drawRing(pen, "#f6efdcb0", screenX(goal), screenY(goal), 9 + 2 * Math.sin(now / 120));
}

/** @param {Entity} entity */
function isOnAnotherStorey({ x, y, z }) {
  const { self } = world;
  return Math.abs(z - self.z) > OTHER_STOREY + Math.hypot(x - self.x, y - self.y) / 2;
}

/** @param {Pen} pen @param {Placed} place @param {number} now */
function drawFigure(pen, { entity, figure, left, top, size }, now) {
  const { isDead, isUnit, moving, facing } = entity;
  pen.globalAlpha = entity.isGhost || isOnAnotherStorey(entity) ? 0.45 : 1;
  pen.drawImage(shadow.canvas, left - 15 * size, top - 6 * size, 30 * size, 12 * size);
  if (entity === world.target || entity === pointer.over)
    drawRing(pen, isUnit ? colorOf(entity) : "#ece6d8", left, top, 22 * size);

  const mirror = isUnit && Math.sin(facing) > 0.01 ? -1 : 1;
  const gait = moving ? Math.sin(now / 75 + entity.entry) : 0;
  const lunge = Math.sin(Math.PI * clamp((now - entity.swungAt) / SWING_TIME, 0, 1));
  pen.save();
  pen.translate(left - 9 * lunge * Math.sin(facing), top - 9 * lunge * Math.cos(facing) - 2.5 * Math.abs(gait));
  pen.scale(mirror * size, size);
  if (isDead) {
    // Beasts lie on their backs, and those who stood upright on their sides.
    pen.globalAlpha *= 0.75;
    if (figure.height > 40) pen.transform(0, -1, 1, 0, 20, -4);
    else pen.transform(1, 0, 0, -0.8, 0, -18);
  } else pen.rotate(0.06 * gait + 0.25 * lunge);
  pen.drawImage(figure.sprite, -FRAME.left, -FRAME.top, FRAME.size, FRAME.size);
  pen.restore();
  pen.globalAlpha = 1;
}

/** @param {Pen} pen @param {Placed} place @param {number} now */
function drawOverhead(pen, { entity, figure, left, top, size }, now) {
  const isWanted = entity.isGameObject && entity.get(Field.gameObjectDynamicFlags) & GameObjectDynamicFlags.Activate;
  if (entity.isLootable || isWanted) {
    for (const spark of [-1, 0, 1])
      drawLabel(pen, "✦", left + 13 * spark, top - 12 + 6 * Math.sin(now / 220 + 2 * spark), "#ffe98a", 13);
  }
  const singledOut = entity === world.target || entity === pointer.over;
  if (singledOut || !isOnAnotherStorey(entity))
    drawPlate(pen, entity, left, top - (entity.isDead ? 24 : figure.height) * size, singledOut, now);
}

/** @param {Pen} pen @param {number} now */
export function drawScene(pen, now) {
  Object.assign(camera, fitToScreen(pen));
  placeEntities();
  pointer.over = pointer.left < 0 ? null : entityAt(pointer.left, pointer.top);
  drawGround(pen, now);
  if (world.self.isGhost) {
    pen.fillStyle = "#8496b4a0";
    pen.fillRect(0, 0, camera.width, camera.height);
  }
  drawGroundMarks(pen, now);
  for (const place of placed) drawFigure(pen, place, now);
  for (const place of placed) drawOverhead(pen, place, now);
  drawEffects(pen, now);
}
