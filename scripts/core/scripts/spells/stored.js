/** @import { Cast } from "./hooks.js" */
import { content } from "realmsmith/host";
import { planOf } from "./plans.js";

/** A cast as state and timers can hold it. @typedef {Omit<Cast, "spell" | "plan"> & { spell: number, plan: null }} StoredCast */

/** @param {Cast} cast @returns {StoredCast} */
export function storeCast(cast) {
  return { ...cast, spell: cast.spell.id, plan: null };
}

/** Uses up a stored cast. Null if a reload has removed the spell.
 * @param {StoredCast} stored @returns {Cast | null} */
export function restoreCast(stored) {
  const spell = content.spell(stored.spell);
  if (!spell) return null;
  const cast = /** @type {Cast} */ (/** @type {unknown} */ (stored));
  cast.spell = spell;
  cast.plan = planOf(stored.caster, spell, stored.triggered);
  return cast;
}
