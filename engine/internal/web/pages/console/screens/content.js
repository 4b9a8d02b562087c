// Searching the content, and where each field of a row comes from.
/** @import { Match, Matches, Row } from "../answers.js" */
import { fill, h } from "../../shared/dom.js";
import { get, ON_DEMAND, poll, withQuery } from "../api.js";
import { count, sentence, words } from "../format.js";
import { sourceLink } from "../source.js";
import { onReload } from "../status.js";
import { card, input, link, options, patch, select, table } from "../widgets.js";

/** @param {Row["fields"][number]["setBy"][number]} layer */
function layerTag({ name, file, line }) {
  if (!file) return h("div", "", h("span", `tag ${name === "import" ? "info" : "muted"}`, name));
  const place = sourceLink({ file, line }, `${file.slice(file.indexOf("/") + 1)}:${line}`);
  return h("div", "", h("span", "tag accent", name), " ", place);
}

/** @param {Row} row */
function rowCard({ kind, id, key, name, fields, place }) {
  const rows = fields.map((field) => [
    h("code", "muted", field.key),
    h("code", "value", field.value),
    field.setBy.map(layerTag),
  ]);
  const identity = h("code", "muted", [words(kind), id, key].filter((part) => part !== "").join(" · "));
  const tools = [place && link("map", place, "Show on the map"), identity];
  return card(name || key || words(kind), tools, h("div", "scrolls layers", table(["Field", "Value", "Set by"], rows)));
}

/** @param {AbortSignal} signal @param {URLSearchParams} query */
export function contentScreen(signal, query) {
  const text = input("Name, key or number", { type: "search", name: "search", value: query.get("search") ?? "" });
  const only = select("Kind", []);
  const results = h("div", "scrolls choices");
  const detail = h(
    "div",
    "fills",
    card("Fields", [], h("p", "empty", "Choose a row to see which layer set each field.")),
  );
  let chosen = { kind: query.get("kind") ?? "", id: query.get("id") ?? "" };
  const kindWanted = () => (only.length > 0 ? only.value : (query.get("only") ?? chosen.kind));

  // The address follows, so that it can be shared and come back to.
  function remember() {
    history.replaceState(null, "", withQuery("#content", { search: text.value, only: kindWanted(), ...chosen }));
  }

  const showRow = poll(signal, ON_DEMAND, async () => {
    if (!chosen.kind) return;
    const path = `content/${encodeURIComponent(chosen.kind)}/${encodeURIComponent(chosen.id)}`;
    const failed = (/** @type {unknown} */ error) => card("Fields", [], h("p", "empty", sentence(error)));
    fill(detail, await get(path, {}, signal).then(rowCard, failed));
  });

  /** @type {Matches} */
  let found = { matches: [], total: 0, kinds: [] };
  /** @param {Match} match */
  function choice({ kind, id, key, name }) {
    function onclick() {
      chosen = { kind, id: String(id) };
      remember();
      showMatches();
      showRow();
    }
    const className = kind === chosen.kind && String(id) === chosen.id ? "chosen" : "";
    const label = h("span", "", name || key || `${words(kind)} ${id}`);
    return h("button", { className, onclick }, label, h("span", "muted", `${words(kind)} ${key && name ? key : id}`));
  }
  function showMatches() {
    const { matches, total } = found;
    const none = text.value.trim() ? "Nothing matches." : "Type a name, or choose a kind to browse it.";
    const note = total === 0 ? none : total > matches.length && `and ${count(total - matches.length)} more`;
    patch(results, ...matches.map(choice), note !== false && h("p", "empty", note));
  }

  const search = poll(signal, ON_DEMAND, async () => {
    const kind = kindWanted();
    found = await get("content", { search: text.value, kind }, signal);
    if (only.length === 0) {
      fill(only, options([["", "any kind"]]), options(found.kinds.toSorted().map((each) => [each, words(each)])));
      only.value = kind;
    }
    showMatches();
  });
  text.oninput = only.onchange = () => {
    remember();
    search();
  };
  onReload(signal, () => {
    search();
    showRow();
  });
  queueMicrotask(() => text.focus());
  return h("div", "screen sidebar", card("Content", [], h("div", "row", text, only), results), detail);
}
