// Turning the protocol's values and the content's texts into words.
import { classOf, raceOf } from "./content.js";
import { world } from "./world.js";

/** The name of an enum's value as words: OutOfRange is "Out of range".
 * @param {Record<string, number>} values @param {number} value */
export function spellOut(values, value) {
  const name = Object.keys(values).find((key) => values[key] === value) ?? "Unknown";
  const words = name.replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.replace(/\b(can|don|doesn|didn|couldn)t\b/i, "$1't");
}

/** Drops the colours and links that the game's own client would draw. @param {string} text */
export const plain = (text) => text.replace(/\|(\|)|\|c[0-9a-f]{8}|\|H[^|]*\|h|\|[hr]/gi, "$1");

/** Fills in the marks by which a text speaks to its reader, such as $N for the name. @param {string} text */
export function personalize(text) {
  const { self } = world;
  /** @type {Record<string, string | undefined>} */
  const marks = { B: "\n", N: self.name, R: raceOf(self.race)?.name, C: classOf(self.class)?.name };
  return plain(text)
    .replace(/\$g\s*([^:;]*):([^;]*);/gi, (_, male, female) => (self.gender ? female : male).trim())
    .replace(/\$([bnrc])/gi, (_, mark) => {
      const word = marks[mark.toUpperCase()] ?? "";
      return mark === "r" || mark === "c" ? word.toLowerCase() : word;
    });
}

/** The coins of a sum, without those of which there are none. @param {number} copper */
export function coins(copper) {
  const all = { gold: Math.floor(copper / 10_000), silver: Math.floor(copper / 100) % 100, copper: copper % 100 };
  return Object.entries(all).filter(([metal, count]) => count > 0 || (metal === "copper" && copper === 0));
}

/** @param {number} copper */
export const moneyText = (copper) =>
  coins(copper)
    .map(([metal, count]) => `${count} ${metal}`)
    .join(", ");

/** In the largest unit that fits, rounded up. @param {number} milliseconds */
export function shortTime(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds > 3600) return `${Math.ceil(seconds / 3600)}h`;
  return seconds > 60 ? `${Math.ceil(seconds / 60)}m` : `${seconds}s`;
}
