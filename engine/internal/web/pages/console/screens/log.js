// The end of the server's log.
/** @import { LogLine } from "../answers.js" */
import { h } from "../../shared/dom.js";
import { get, poll } from "../api.js";
import { clock } from "../format.js";
import { card, input, select } from "../widgets.js";

const KEPT_LINES = 1000;
const LEVELS = ["debug", "info", "warn", "error"];

/** @param {LogLine} line */
function entry({ time, level, message, details }) {
  const pairs = details.flatMap(({ name, value }) => [h("span", "muted", ` ${name}=`), h("span", "detail", value)]);
  const text = h("span", "", message, pairs);
  const element = h("div", "", h("span", "muted", clock(time)), h("span", `level ${level}`, level), text);
  element.dataset.level = level;
  return element;
}

/** @param {AbortSignal} signal */
export function logScreen(signal) {
  const lines = h("div", { className: "log scrolls", role: "log", tabIndex: 0 });
  const filter = input("Filter", { type: "search" });
  const least = select("Level", [
    ["debug", "everything"],
    ["warn", "warnings and errors"],
    ["error", "errors"],
  ]);
  /** @param {HTMLElement} line */
  function sift(line) {
    const matters = LEVELS.indexOf(line.dataset.level ?? "") >= LEVELS.indexOf(least.value);
    line.hidden = !matters || !line.textContent.toLowerCase().includes(filter.value.toLowerCase());
    return line;
  }
  filter.oninput = least.onchange = () => {
    lines.querySelectorAll("div").forEach(sift);
    lines.scrollTop = lines.scrollHeight;
  };

  let after = 0;
  poll(signal, 1000, async () => {
    /** @type {LogLine[]} */
    const fresh = await get("log", { after }, signal);
    after = fresh.at(-1)?.number ?? after;
    // Somebody who has scrolled up is reading.
    const follows = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 30;
    lines.append(...fresh.map(entry).map(sift));
    while (lines.childElementCount > KEPT_LINES) lines.firstChild?.remove();
    if (follows) lines.scrollTop = lines.scrollHeight;
  });
  return h("div", "screen", card("Log", [filter, least], lines));
}
