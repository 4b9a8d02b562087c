/** @import { Entity } from "../game/entity.js" */
import { attitude } from "../game/relations.js";

/** By SpellSchool. */
export const SCHOOL_COLORS = ["#c9a27a", "#f6e08a", "#ff8a3c", "#7ddc6a", "#7cd0f7", "#b184ee", "#f08fe0"];

const ATTITUDE_COLORS = { friendly: "#8fe388", neutral: "#f5dc6b", hostile: "#ff7b6b" };

/** @param {Entity} unit */
export function colorOf(unit) {
  if (unit.isDead) return "#b8bcbc";
  return unit.isPlayer ? "#9ccdff" : ATTITUDE_COLORS[attitude(unit)];
}
