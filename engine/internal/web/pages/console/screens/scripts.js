// Script errors, the packs, and what each script costs.
/** @import { ScriptError, Status, Timing } from "../answers.js" */
import { h } from "../../shared/dom.js";
import { get, poll, post } from "../api.js";
import { clock, count, duration } from "../format.js";
import { listing, sourceLink } from "../source.js";
import { onStatus } from "../status.js";
import { bar, button, card, input, patch, select, table, toast } from "../widgets.js";

const SHOWN_TIMINGS = 60;

/** @param {ScriptError} error */
function errorEntry(error) {
  const when = `${error.hook ? `in ${error.hook}` : "does not load"} · ${clock(error.time)}`;
  const callers = error.stack.map((frame) => h("div", "", sourceLink(frame)));
  return h(
    "article",
    "script-error",
    h("p", "bad", error.message),
    h("div", "spread", error.line > 0 ? sourceLink(error) : h("code", "", error.file), h("span", "muted", when)),
    error.excerpt.length > 0 && listing(error.excerpt, error.firstLine, error.line, error.column),
    callers.length > 1 && h("details", "", h("summary", "muted", "Calls that led to it"), callers),
  );
}

/** @param {Status} status */
function reloadNote({ lastReload: last, loaded }) {
  if (!last) return h("p", "muted", `Loaded at ${clock(loaded)}, and not reloaded since.`);
  if (!last.ok)
    return h("p", "bad", `The reload at ${clock(last.time)} failed. The code of ${clock(loaded)} keeps running.`);
  const cost = `took ${duration(last.tookMs)}, and held a world up for ${duration(last.pausedMs)} at most`;
  return h("p", "good", `The reload at ${clock(last.time)} ${cost}.`);
}

/** @param {Status} status */
function packTable({ packs }) {
  const rows = packs.map(({ name, version, needs, folder }) => [
    sourceLink({ file: `${name}/pack.toml`, line: 0 }, name),
    version,
    Object.entries(needs)
      .map((need) => need.join(" "))
      .join(", "),
    h("span", "muted", folder || "built in"),
  ]);
  return table(["Pack", "Version", "Needs", "From"], rows);
}

/** Adds up the handlers of each file or pack.
 * @param {Timing[]} timings @param {"file" | "pack"} by */
function summed(timings, by) {
  /** @type {Map<string, Timing>} */
  const sums = new Map();
  for (const timing of timings) {
    const sum = sums.get(timing[by]);
    if (!sum) sums.set(timing[by], { ...timing, line: 0, hook: "" });
    else {
      for (const key of /** @type {const} */ (["calls", "failures", "totalNs"])) sum[key] += timing[key];
      sum.longestNs = Math.max(sum.longestNs, timing.longestNs);
    }
  }
  return [...sums.values()].sort((a, b) => b.totalNs - a.totalNs);
}

/** @param {Timing[]} timings @param {string} by */
function timingTable(timings, by) {
  const listed = by === "file" || by === "pack" ? summed(timings, by) : timings;
  const rows = listed
    .slice(0, SHOWN_TIMINGS)
    .map((timing) => [
      [by === "pack" ? timing.pack : sourceLink(timing), timing.hook && h("div", "muted", timing.hook)],
      [duration(timing.totalNs / 1e6), bar(timing.totalNs / listed[0].totalNs, "cost")],
      duration(timing.longestNs / 1e6),
      count(timing.calls),
      timing.failures > 0 && h("span", "bad", count(timing.failures)),
    ]);
  return table(
    ["Script", ">Total", ">Longest", ">Calls", ">Failed"],
    rows,
    "No such script has run since the last reload.",
  );
}

/** @param {AbortSignal} signal */
export function scriptsScreen(signal) {
  const errors = h("div", "errors");
  const packs = h("div");
  const timings = h("div", "scrolls");

  const refreshErrors = poll(signal, 2000, async () => {
    /** @type {ScriptError[]} */
    const found = await get("errors", {}, signal);
    patch(errors, ...found.map(errorEntry), found.length === 0 && h("p", "empty good", "No script errors."));
  });
  onStatus(signal, (status) => {
    patch(packs, reloadNote(status), packTable(status));
    refreshErrors();
  });

  const filter = input("Filter", { type: "search" });
  const by = select("Add up by", [
    ["file", "by file"],
    ["handler", "by handler"],
    ["pack", "by pack"],
  ]);
  filter.oninput = by.onchange = poll(signal, 2000, async () => {
    /** @type {Timing[]} */
    const all = await get("profile", {}, signal);
    const wanted = all.filter(({ file, hook }) => `${file} ${hook}`.toLowerCase().includes(filter.value.toLowerCase()));
    patch(timings, timingTable(wanted, by.value));
  });

  async function reload() {
    await post("reload").then(
      ({ tookMs }) => toast(`Reloaded in ${duration(tookMs)}.`),
      (error) => toast(error.status === 422 ? "The packs do not load." : error.message, "bad"),
    );
    refreshErrors();
  }
  const left = h("div", "stack scrolls", card("Errors", [], errors), card("Packs", [button("Reload", reload)], packs));
  return h("div", "screen halves", left, card("Time per script", [filter, by], timings));
}
