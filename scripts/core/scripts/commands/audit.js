// A lasting record of what game masters do. Nothing in the game deletes from it.
/** @import { Collection, Player } from "realmsmith/host" */
import { collection, now } from "realmsmith/host";
import { nameOf } from "../chat/speech.js";
import { selection } from "./arguments.js";

/** @typedef {{ at: number, name: string, account: number, line: string, target: string, map: number }} Entry */

/** @type {Collection<Entry>} */
export const auditLog = collection("audit", { indexes: ["at", "name"] });

/** Keeps apart, and in order, what is done within one tick. */
let serial = 0;

/** @param {Player} player @param {string} line */
export function audit(player, line) {
  const { name, account, guid } = player;
  const selected = selection(player);
  const target = selected === player ? "" : nameOf(selected);
  const key = `${now()} ${guid} ${String(serial++).padStart(9, "0")}`;
  return auditLog.put(key, { at: now(), name, account, line, target, map: player.world.map });
}
