// The one window in which the character deals with somebody or something. Walking away closes it.
/** @import { Page } from "./parts.js" */
import { distance } from "../game/geometry.js";
import { find, when, world } from "../game/world.js";
import { on } from "../net/connection.js";
import { live } from "./live.js";
import { panel } from "./parts.js";

const PARTING_DISTANCE = 12;

/** @typedef {{ kind: "talk" | "question" | "vendor" | "trainer" | "loot", partner: bigint | null, page: () => Page, onClose?: () => void }} Dialog */

/** @type {Dialog | null} */
let current = null;

export const currentDialog = () => current;

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  if (current?.partner !== dialog.partner) closeDialog();
  current = dialog;
}

/** @returns {boolean} Whether there was one. */
export function closeDialog() {
  const closed = current;
  current = null;
  closed?.onClose?.();
  return closed !== null;
}

/** For a dialog that the server has ended. @param {Dialog["kind"]} kind */
export function dropDialog(kind) {
  if (current?.kind === kind) current = null;
}

when("cleared", () => {
  current = null;
});

on("SMSG_GOSSIP_COMPLETE", () => dropDialog("talk"));

live("dialog", () => {
  if (!current) return null;
  const partner = find(current.partner);
  if (partner ? distance(world.self, partner) > PARTING_DISTANCE : !world.items.has(current.partner)) closeDialog();
  return current && panel(current.page(), closeDialog);
});
