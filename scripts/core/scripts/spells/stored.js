/** @import { Cast } from "./hooks.js" */
import { content } from "realmsmith/host";

/** A cast as state and timers can hold it. @typedef {Omit<Cast, "spell"> & { spell: number }} StoredCast */

/** @param {Cast} cast @returns {StoredCast} */
export function storeCast(cast) {
  return { ...cast, spell: cast.spell.id };
}

/** Null if a reload has removed the spell.
 * @param {StoredCast} stored @returns {Cast | null} */
export function restoreCast(stored) {
  const spell = content.spell(stored.spell);
  return spell && { ...stored, spell };
}
