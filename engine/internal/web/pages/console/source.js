// Showing the lines of a pack's file.
/** @import { Source } from "./answers.js" */
import { h } from "../shared/dom.js";
import { get } from "./api.js";
import { button, dialog } from "./widgets.js";

/** A long file is shown only this far on each side of the line that matters. */
const MARGIN = 1500;

/** @param {string[]} lines @param {number} firstLine @param {number} marked @param {number} [column] */
export function listing(lines, firstLine, marked, column = 0) {
  const rows = lines.map((text, index) => {
    const number = firstLine + index;
    const split = number === marked && column > 0 ? column - 1 : text.length;
    const code = h("code", "", text.slice(0, split), split < text.length && h("u", "", text.slice(split)));
    return h("div", number === marked ? "marked" : "", h("span", "", number), code);
  });
  return h("div", "listing", rows);
}

/** @param {Source} source */
async function open({ file, line }) {
  const lines = (await get("source", { file })).text.trimEnd().split(/\r?\n/);
  const start = Math.max(0, line - MARGIN);
  const viewer = dialog(file, "source", listing(lines.slice(start, line + MARGIN), start + 1, line));
  viewer.querySelector(".marked")?.scrollIntoView({ block: "center" });
}

/** @param {Source} source @param {string} [label] */
export function sourceLink(source, label = source.line ? `${source.file}:${source.line}` : source.file) {
  return button(label, () => open(source), "link");
}
