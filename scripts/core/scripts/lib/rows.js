/** @import { Rows } from "realmsmith/content" */
/** @import { Ref } from "realmsmith/host" */
import { content } from "realmsmith/host";

/** A content row that must exist; throws, naming it, if it does not.
 * @template {keyof Rows} K @param {K} kind @param {Ref} ref @returns {Rows[K]} */
export function row(kind, ref) {
  const found = content[kind](ref);
  if (!found) content.id(kind, ref); // Throws, with what may have been meant.
  return /** @type {Rows[K]} */ (found);
}
