// The panel of one entity.
/** @import { Inspection, Source } from "../answers.js" */
/** @import { Child } from "../../shared/dom.js" */
import { h } from "../../shared/dom.js";
import { count, duration, words } from "../format.js";
import { sourceLink } from "../source.js";
import { bar, link, table } from "../widgets.js";

/** @param {string} title @param {number | null} size @param {boolean} open @param {Child[]} children */
function fold(title, size, open, ...children) {
  const summary = h("summary", "", title, size !== null && h("span", "muted", size));
  // Its name is how a refresh knows to leave it as open or shut as it is.
  const element = h("details", { open }, summary, children);
  element.dataset.fold = title;
  return element;
}

/** One line for each place, with all that it does.
 * @param {Source[]} sources */
function fileList(sources) {
  /** @type {Map<string, { source: Source, roles: Set<string> }>} */
  const places = new Map();
  for (const source of sources) {
    const key = `${source.file}:${source.line}`;
    const roles = (places.get(key)?.roles ?? new Set()).add(
      (source.role ?? "").replace(/^\w+\./, "").replace("_", " "),
    );
    places.set(key, { source, roles });
  }
  const lines = [...places.values()].map(({ source, roles }) => {
    return h("div", "file", sourceLink(source), h("div", "muted", [...roles].join(", ")));
  });
  return fold(
    "Files",
    lines.length,
    true,
    lines.length > 0 ? h("div", "", lines) : h("p", "empty", "No pack names it."),
  );
}

/** @param {Inspection} entity */
function timerList({ timers }) {
  const rows = timers.map((timer) => {
    const name = timer.name || "await";
    const label = timer.file ? sourceLink(timer, name) : name;
    return [label, h("span", "muted", timer.pack), `${timer.repeats ? "↻ " : ""}${duration(timer.leftMs)}`];
  });
  return fold("Timers", rows.length, true, rows.length > 0 && table(["", "", ">"], rows));
}

/** A pack's own state is shown at once. Named states, which the rules have dozens of, are folded.
 * @param {Inspection} entity */
function stateList({ states }) {
  const folds = states.map(({ name, value }) => fold(name, null, !name.includes(":"), h("pre", "", value)));
  const named = folds.filter(({ open }) => !open);
  const own = folds.filter(({ open }) => open);
  return fold(
    "Script state",
    states.length,
    true,
    ...own,
    named.length > 0 && fold("named states", named.length, false, ...named),
  );
}

/** @param {Inspection} entity @returns {HTMLElement[]} */
export function inspectorParts(entity) {
  const { kind, name, level, entry, spawn, guid, health, maxHealth, x, y, z } = entity;
  const rowKind = { creature: "creature", gameObject: "game_object" }[kind];
  const facts = [
    h("span", "", level ? `level ${level}` : words(kind)),
    rowKind && link("content", { kind: rowKind, id: entry }, `entry ${entry}`),
    spawn !== undefined && link("content", { kind: "spawn", id: spawn }, `spawn ${spawn}`),
  ];
  const place = [x, y, z].map((coordinate) => coordinate.toFixed(1)).join(", ");
  const head = h(
    "div",
    "identity",
    h("h2", "", name || words(kind)),
    h("div", "facts", facts),
    h("div", "spread muted", h("code", "", guid), h("code", "", place)),
    maxHealth > 0 && h("div", "spread", bar(health / maxHealth, "health"), `${count(health)} / ${count(maxHealth)}`),
  );
  const tables = entity.tables.map(({ title, columns, rows }) => {
    const cells = (rows ?? []).map((row) => (row ?? []).map(String));
    return fold(title, cells.length, true, cells.length > 0 && table(columns ?? [], cells));
  });
  const fields = entity.fields.map((field) => [h("code", "muted", field.name), h("code", "value", field.value)]);
  const folded = [stateList(entity), timerList(entity), fileList(entity.sources)];
  return [head, ...tables, ...folded, fold("Fields", fields.length, false, table(["", ""], fields))];
}
