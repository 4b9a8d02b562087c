/** @import { Access } from "realmsmith/host" */
import { row } from "../lib/rows.js";

/** @param {{ race: number }} character */
export function teamOf({ race }) {
  return row("race", race).team;
}

/** Whether one character may have dealings with another. Game masters may with both teams.
 * @param {{ race: number, access: Access }} actor @param {{ race: number }} other */
export function mayApproach(actor, other) {
  return actor.access !== "player" || teamOf(actor) === teamOf(other);
}
