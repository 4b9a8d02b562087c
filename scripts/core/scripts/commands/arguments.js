// Reading what follows a command's name.
/** @import { Player } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";
import { findSeenUnit } from "../units/kinds.js";

export const LARGEST = 2 ** 31 - 1;
export const MAP_EDGE = 17066;

/** Null unless the word is a decimal number within the limits.
 * @param {string | undefined} word @param {number} low @param {number} high */
export function decimal(word, low, high) {
  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(word ?? "") ? Number(word) : Number.NaN;
  return value >= low && value <= high ? value : null;
}

/** @param {string | undefined} word @param {number} low @param {number} high */
export function whole(word, low, high) {
  const value = decimal(word, low, high);
  return Number.isInteger(value) ? value : null;
}

/** A content number, or else a name. A link that was shift-clicked into the line stands for its number.
 * @param {string} word */
export function reference(word = "") {
  return whole(/\|H[a-z]+:(\d+)/.exec(word)?.[1] ?? word, 0, LARGEST) ?? word.toLowerCase();
}

/** What a player has selected, or else itself. @param {Player} player */
export function selection(player) {
  return findSeenUnit(player, player.getGuid(Field.target)) ?? player;
}
