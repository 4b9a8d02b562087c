// Which of the client's codes a player's line may hold: a doubled bar, and links that say what they lead to.
import { content } from "realmsmith/host";

const CODES = /\|\||\|cff([0-9a-f]{6})\|H(item|enchant):(\d{1,9})(?::\d+:(-?\d+):-?\d+)?\|h\[([^|]*)\]\|h\|r/g;
/** By an item's quality. */
const COLOURS = ["9d9d9d", "ffffff", "1eff00", "0070dd", "a335ee", "ff8000", "e6cc80"];

/** @param {string[]} code A match of CODES. */
function isTrue([, colour, kind, id, property = "0", label]) {
  if (!kind) return true;
  if (kind === "enchant") return content.spell(Number(id))?.name === label;
  const item = content.item(Number(id));
  if (!item || colour !== COLOURS[item.quality]) return false;
  return property === "0" ? label === item.name : label.startsWith(`${item.name} `);
}

/** Whether a line could pass for something that it is not, by a colour, a false link or another code.
 * @param {string} text */
export function hasFalseCode(text) {
  return text.includes("|") && text.replace(CODES, (...code) => (isTrue(code) ? "" : "|")).includes("|");
}
