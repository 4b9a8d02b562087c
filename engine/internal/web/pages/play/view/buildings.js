// Draws floors and walls as a plan. They are known only a yard apart, so steps between spots are cut to diagonals.
/** @import { Pen } from "./canvas.js" */
import { FloorFlags, PATCH } from "../game/ground.js";

/** @typedef {{ left: number, top: number, flags: number, paving?: number[] }} Spot */

const SIDE = PATCH + 2;
const ROUND = { lineCap: "round", lineJoin: "round" };

/** Each square of four neighbours, clockwise from the north-west. @param {Spot[]} spots Row by row, with the border. */
function squaresOf(spots) {
  const corners = spots.flatMap((spot, at) => (spot.left < PATCH && spot.top < PATCH ? at : []));
  return corners.map((at) => [spots[at], spots[at + 1], spots[at + SIDE + 1], spots[at + SIDE]]);
}

/** @param {Spot[]} spots */
const joining = (spots) => `M${spots.map(({ left, top }) => `${left + 0.5} ${top + 0.5}`).join("L")}z`;

/** Joins the places where walls cross the sides of a square. @param {Spot[]} square */
function wallsIn([, northEast, southEast, southWest]) {
  const { left: u, top: v } = southEast;
  const crossings = [
    northEast.flags & FloorFlags.WallToWest && `${u} ${v - 0.5}`,
    southEast.flags & FloorFlags.WallToNorth && `${u + 0.5} ${v}`,
    southEast.flags & FloorFlags.WallToWest && `${u} ${v + 0.5}`,
    southWest.flags & FloorFlags.WallToNorth && `${u - 0.5} ${v}`,
  ].filter(Boolean);
  return crossings.length === 2 ? `M${crossings.join("L")}` : crossings.map((end) => `M${u} ${v}L${end}`).join("");
}

/** @param {Pen} pen @param {string} path @param {string} strokeStyle @param {number} lineWidth */
function trace(pen, path, strokeStyle, lineWidth) {
  Object.assign(pen, ROUND, { strokeStyle, lineWidth });
  pen.stroke(new Path2D(path));
}

/** Fills and outlines what some spots cover. @param {Pen} pen @param {Spot[][]} parts Of each square. @param {string} color */
function cover(pen, parts, color) {
  const edges = parts
    .filter(({ length }) => length > 0 && length < 4)
    .map(joining)
    .join("");
  trace(pen, edges, "#40382c", 1);
  trace(pen, edges, color, 0.76);
  pen.fillStyle = color;
  pen.fill(
    new Path2D(
      parts
        .filter(({ length }) => length > 2)
        .map(joining)
        .join(""),
    ),
  );
}

/** @param {Pen} pen @param {Spot[]} spots */
export function paintBuildings(pen, spots) {
  if (!spots.some(({ flags }) => flags)) return;
  const squares = squaresOf(spots);
  const paved = squares.map((square) => square.filter(({ flags }) => flags & FloorFlags.Built));
  cover(pen, paved, "#93846e");
  for (const [{ left, top, paving }] of paved.filter(({ length }) => length === 4)) {
    pen.fillStyle = `rgb(${paving})`;
    pen.fillRect(left + 0.54, top + 0.54, 0.92, 0.92);
  }
  cover(
    pen,
    squares.map((square) => square.filter(({ flags }) => flags & FloorFlags.Prop)),
    "#70563a",
  );
  const walls = squares.map(wallsIn).join("");
  trace(pen, walls, "#2f2a25", 0.95);
  trace(pen, walls, "#5f574e", 0.55);
}
