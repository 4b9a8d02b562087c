// Which of the player's own windows are open: the bags, and one of the others.

/** @typedef {"character" | "spells" | "quests" | "help"} Book */

export const windows = { bags: false, book: /** @type {Book | null} */ (null) };

/** @param {Book | "bags"} name */
export function toggleWindow(name) {
  if (name === "bags") windows.bags = !windows.bags;
  else windows.book = windows.book === name ? null : name;
}

/** @returns {boolean} Whether any was open. */
export function closeWindows() {
  const wasOpen = windows.bags || windows.book !== null;
  Object.assign(windows, { bags: false, book: null });
  return wasOpen;
}
