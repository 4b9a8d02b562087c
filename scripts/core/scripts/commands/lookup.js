/** @import { Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { notify } from "../chat/speech.js";
import { addCommand } from "./registry.js";

/** @typedef {"item" | "spell" | "creature" | "gameObject" | "quest" | "location" | "skill" | "faction" | "area"} Kind */

/** By the word that MaNGOS has for it. @type {Record<string, Kind>} */
const KINDS = {
  item: "item",
  spell: "spell",
  creature: "creature",
  object: "gameObject",
  quest: "quest",
  tele: "location",
  skill: "skill",
  faction: "faction",
  area: "area",
};
const MOST_SHOWN = 30;
/** So many rows are read in a tick, which keeps a search from holding up the world. */
const BATCH = 1000;

/** The first rows whose names contain a text, in any letter case.
 * @param {Player} player @param {Kind} kind @param {string} text @param {number} most */
export async function findRows(player, kind, text, most) {
  const [wanted, ids] = [text.toLowerCase(), content.ids(kind)];
  const found = [];
  for (let index = 0; index < ids.length && found.length < most; index++) {
    if (index > 0 && index % BATCH === 0) await player.wait(1);
    const row = /** @type {{ name?: string, title?: string } | null} */ (content[kind](ids[index]));
    const name = (kind === "quest" ? row?.title : row?.name) ?? "";
    if (name.toLowerCase().includes(wanted)) found.push({ id: ids[index], name });
  }
  return found;
}

for (const [word, kind] of Object.entries(KINDS)) {
  const terms = { args: "TEXT", help: "Lists those whose names contain the text." };
  addCommand(`lookup ${word}`, { access: "gm", ...terms }, async ({ player, text, usage }) => {
    if (text === "") return usage();
    const found = await findRows(player, kind, text, MOST_SHOWN + 1);
    for (const { id, name } of found.slice(0, MOST_SHOWN)) notify(player, `${id} - ${name}`);
    if (found.length > MOST_SHOWN) notify(player, "There are more.");
    if (found.length === 0) notify(player, "Nothing has that in its name.");
  });
}
