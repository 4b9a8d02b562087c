// Numbers and times, for people.

/** @param {number} number */
export function count(number) {
  return Math.round(number).toLocaleString("en");
}

/** @param {number} number @param {string} noun */
export function plural(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} number */
function threeDigits(number) {
  return number >= 100 ? count(number) : String(Number(number.toPrecision(3)));
}

/** @param {number} ms */
export function duration(ms) {
  if (ms === 0) return "0 ms";
  if (ms < 1) return `${count(ms * 1000)} µs`;
  if (ms < 1000) return `${threeDigits(ms)} ms`;
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)} s` : `${count(ms / 60_000)} min`;
}

/** @param {number} bytes A second. */
export function rate(bytes) {
  if (bytes < 1000) return `${count(bytes)} B/s`;
  return bytes < 1e6 ? `${threeDigits(bytes / 1000)} kB/s` : `${threeDigits(bytes / 1e6)} MB/s`;
}

/** @param {number} time */
export function clock(time) {
  return new Date(time).toLocaleTimeString("en-GB");
}

/** @param {number} time */
export function date(time) {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** Turns "NightElf" or "gameObject" into "night elf" or "game object".
 * @param {string} name */
export function words(name) {
  return name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
}

/** Makes a sentence of one of the server's errors.
 * @param {unknown} error */
export function sentence(error) {
  const text = (error instanceof Error ? error.message : String(error)).trim();
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
