// Painting a scene.
/** @import { Marker, Pair, Spawn } from "../answers.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Scene } from "./scene.js" */
import { freshContext, roundUp, theme } from "../canvas.js";
import { count } from "../format.js";
import { drawRelief } from "./relief.js";

/** @typedef {{ context: CanvasRenderingContext2D, camera: Camera, scene: Scene }} Easel */

const TURN = 2 * Math.PI;
/** Below this many pixels a yard, only players and what is chosen are named. */
const NAMING_SCALE = 1.5;
const OBJECT_NAMING_SCALE = 5;
const MOST_NAMES = 120;

/** @param {Marker} entity @returns {string} A colour of the theme. */
export function colourOf({ kind, health }) {
  if (kind === "player") return "info";
  if (kind === "creature") return health > 0 ? "accent" : "muted";
  return kind === "gameObject" ? "good" : "muted";
}

/** @param {Easel} easel @param {Pair[]} points @param {string} colour @param {number[]} [dashes] */
function line({ context, camera }, points, colour, dashes = []) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(...camera.toScreen(x, y));
  context.strokeStyle = colour;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

/** @param {CanvasRenderingContext2D} context @param {Pair} at @param {number} radius @param {boolean} round */
function outline(context, [left, top], radius, round) {
  context.beginPath();
  if (round) context.arc(left, top, radius, 0, TURN);
  else context.rect(left - 0.8 * radius, top - 0.8 * radius, 1.6 * radius, 1.6 * radius);
}

/** @param {Easel} easel */
function drawCells({ context, camera, scene }) {
  const { awake, cellSize } = scene.view;
  const side = cellSize * camera.scale;
  const gap = side > 12 ? 1 : 0;
  context.beginPath();
  for (const [x, y] of awake) context.rect(...camera.toScreen(x + cellSize, y + cellSize), side - gap, side - gap);
  context.fillStyle = `${theme("info")}16`;
  context.fill();
}

/** Where a spawn's creature strolls or patrols.
 * @param {Easel} easel @param {Spawn} spawn */
function drawRoutine(easel, { x, y, wander, waypoints }) {
  const { context, camera } = easel;
  const colour = `${theme("text")}90`;
  line(easel, [...waypoints, ...waypoints.slice(0, 1)], colour, [2, 4]);
  context.setLineDash([2, 4]);
  outline(context, camera.toScreen(x, y), wander * camera.scale, true);
  context.stroke();
  context.setLineDash([]);
}

/** @param {Easel} easel @param {Marker} entity @param {number} radius */
function drawEntity({ context, camera, scene }, entity, radius) {
  const [left, top] = camera.toScreen(...scene.placeOf(entity));
  const isUnit = entity.maxHealth > 0;
  outline(context, [left, top], radius, isUnit);
  if (isUnit && entity.health > 0) {
    const facing = -TURN / 4 - entity.orientation;
    context.beginPath();
    context.arc(left, top, radius, facing + 0.9, facing - 0.9);
    context.lineTo(left + 1.7 * radius * Math.cos(facing), top + 1.7 * radius * Math.sin(facing));
    context.closePath();
  }
  context.fillStyle = theme(colourOf(entity));
  context.strokeStyle = theme("sunken");
  context.fill();
  context.stroke();
  if (entity.health === 0 || entity.health >= entity.maxHealth) return;
  context.fillStyle = theme("bad");
  context.fillRect(left - 11, top + radius + 4, 22, 3);
  context.fillStyle = theme("good");
  context.fillRect(left - 11, top + radius + 4, (22 * entity.health) / entity.maxHealth, 3);
}

/** Writes names in order of importance, leaving out those that would overlap.
 * @param {Easel} easel @param {{ name: string, at: Pair, colour: string }[]} names @param {number} above */
function drawNames({ context, camera }, names, above) {
  /** @type {{ left: number, top: number, width: number }[]} */
  const taken = [];
  Object.assign(context, { textAlign: "center", strokeStyle: theme("sunken"), lineWidth: 3, lineJoin: "round" });
  for (const { name, at, colour } of names.slice(0, 4 * MOST_NAMES)) {
    const [left, top] = camera.toScreen(...at);
    const width = context.measureText(name).width + 6;
    if (taken.some((box) => Math.abs(box.top - top) < 13 && Math.abs(box.left - left) < (box.width + width) / 2))
      continue;
    context.fillStyle = theme(colour);
    context.strokeText(name, left, top - above);
    context.fillText(name, left, top - above);
    if (taken.push({ left, top, width }) === MOST_NAMES) return;
  }
}

/** @param {Easel} easel */
function drawScale({ context, camera }) {
  const yards = roundUp(50 / camera.scale);
  context.fillStyle = `${theme("sunken")}d8`;
  context.beginPath();
  context.roundRect(camera.width - 10, camera.height - 10, -yards * camera.scale - 16, -28, 6);
  context.fill();
  Object.assign(context, { fillStyle: theme("muted"), textAlign: "right" });
  context.fillRect(camera.width - 18 - yards * camera.scale, camera.height - 17, yards * camera.scale, 2);
  context.fillText(`${count(yards)} yd`, camera.width - 18, camera.height - 22);
}

/** @param {Easel} easel @param {Pair} at @param {number} radius */
function drawRing({ context, camera }, at, radius) {
  context.strokeStyle = theme("text");
  outline(context, camera.toScreen(...at), radius, true);
  context.stroke();
}

/** @param {HTMLCanvasElement} canvas @param {Camera} camera @param {Scene} scene */
export function drawScene(canvas, camera, scene) {
  const context = freshContext(canvas);
  const easel = { context, camera, scene };
  const radius = Math.max(2, Math.min(7, 2.6 * Math.sqrt(camera.scale)));
  const { entities } = scene.view;
  const byGuid = new Map(entities.map((entity) => [entity.guid, entity]));
  const vacant = scene.vacantSpawns();
  drawRelief(context, camera, scene.world.map);
  drawCells(easel);

  for (const { x, y, isCreature } of vacant) {
    context.strokeStyle = `${theme(isCreature ? "accent" : "good")}a0`;
    outline(context, camera.toScreen(x, y), radius - 1, isCreature);
    context.stroke();
  }
  const { chosen, chosenSpawn } = scene;
  if (chosenSpawn) drawRoutine(easel, chosenSpawn);
  context.lineWidth = 1.3;
  for (const entity of entities) {
    const [from, target] = [scene.placeOf(entity), byGuid.get(entity.target ?? "")];
    if (entity.path) line(easel, [from, ...entity.path], `${theme("accent")}a0`, [4, 3]);
    if (target) line(easel, [from, scene.placeOf(target)], theme("bad"));
  }
  // Players are listed first, and belong on top.
  for (const entity of entities.toReversed()) drawEntity(easel, entity, radius);

  const selected = byGuid.get(scene.chosenGuid ?? "");
  if (selected) drawRing(easel, scene.placeOf(selected), radius + 5);
  else if (chosen && "spawn" in chosen) drawRing(easel, [chosen.spawn.x, chosen.spawn.y], radius + 5);
  else if (chosen && "ground" in chosen) for (const size of [1, radius + 3]) drawRing(easel, chosen.ground, size);

  const near = camera.scale >= NAMING_SCALE;
  const isNamed = (/** @type {Marker} */ { kind }) =>
    kind === "player" || (near && kind === "creature") || camera.scale > OBJECT_NAMING_SCALE;
  const named = [...(selected ? [selected] : []), ...entities.filter(isNamed)];
  const names = named.map((entity) => {
    return { name: entity.name, at: scene.placeOf(entity), colour: entity.kind === "player" ? "info" : "text" };
  });
  for (const { name, x, y } of near ? vacant : []) names.push({ name, at: [x, y], colour: "muted" });
  drawNames(easel, names, radius + 8);
  drawScale(easel);
}
