// The panel that turns a click on the ground into a spawn.
/** @import { Match, Pair } from "../answers.js" */
import { fill, h } from "../../shared/dom.js";
import { get, ON_DEMAND, poll } from "../api.js";
import { words } from "../format.js";
import { copyable, input, patch, select } from "../widgets.js";

const SHOWN_MATCHES = 30;
/** @type {Record<string, string>} */
const HEIGHT_NOTES = {
  terrain: "The height is the terrain's.",
  "nearest spawn": "With no terrain here, the height is the nearest spawn's.",
  unknown: "With no terrain or spawn near, the height is unknown.",
};

/** What was chosen last stays, for placing several.
 * @type {{ kind: string, search: string, row?: Match }} */
const wanted = { kind: "creature", search: "" };

/** @param {AbortSignal} signal @param {number} map @param {Pair} at */
export function spawnWriter(signal, map, at) {
  const result = h("div");
  const matches = h("div", "choices");
  const search = input("Name, key or number", { type: "search", name: "spawned", value: wanted.search });
  const kinds = ["creature", "game_object"].map((each) => /** @type {[string, string]} */ ([each, words(each)]));
  const kind = select("Kind", kinds, wanted.kind);

  const write = poll(signal, ON_DEMAND, async () => {
    const row = wanted.row ? { [wanted.row.kind]: wanted.row.id } : {};
    const { toml, height } = await get(`maps/${map}/new-spawn`, { at, ...row }, signal).catch((error) => {
      if (error.status === 404 && wanted.row) choose(undefined);
      throw error;
    });
    fill(result, copyable(toml), h("p", "muted", `Paste it into a file under a pack's data/. ${HEIGHT_NOTES[height]}`));
  });
  const find = poll(signal, ON_DEMAND, async () => {
    Object.assign(wanted, { kind: kind.value, search: search.value });
    /** @type {Match[]} */
    const found = (await get("content", { kind: kind.value, search: search.value }, signal)).matches;
    const choices = found.slice(0, SHOWN_MATCHES).map((row) => {
      const className = row.id === wanted.row?.id && row.kind === wanted.row.kind ? "chosen" : "";
      const labels = [h("span", "", row.name), h("span", "muted", row.key || row.id)];
      return h("button", { className, onclick: () => choose(row) }, labels);
    });
    patch(matches, ...choices, choices.length === 0 && h("p", "empty", "Nothing matches."));
  });
  /** @param {Match | undefined} row */
  function choose(row) {
    wanted.row = row;
    write();
    find();
  }
  search.oninput = kind.onchange = find;
  return [h("h2", "", "New spawn"), result, h("div", "row", search, kind), matches];
}
