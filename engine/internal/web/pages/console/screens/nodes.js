// The processes that make up the realm.
/** @import { ClusterNode, GameMap } from "../answers.js" */
import { h } from "../../shared/dom.js";
import { get, poll } from "../api.js";
import { count } from "../format.js";
import { card, patch, table } from "../widgets.js";

const COLUMNS = ["Node", "State", "Roles", "Runs", "Address", "Version", ">Sessions", ">Players"];

/** @param {AbortSignal} signal */
export function nodesScreen(signal) {
  const list = h("div", "scrolls");
  /** @type {GameMap[] | undefined} */
  let maps;

  /** @param {ClusterNode} node */
  function row(node) {
    const runs = node.maps.map((map) => maps?.find(({ id }) => id === map)?.name ?? `map ${map}`);
    const state = node.packsCurrent || node.state !== "running" ? node.state : "loading packs";
    return [
      [node.name, node.self && h("span", "muted", " (this one)")],
      h("span", state === "silent" || state === "cut off" ? "bad" : "", state),
      node.roles.join(", "),
      (node.runsRealm ? ["the realm", ...runs] : runs).join(", "),
      node.address,
      node.version,
      node.roles.includes("gateway") ? count(node.sessions) : "",
      node.roles.includes("world") ? count(node.players) : "",
    ];
  }

  poll(signal, 1000, async () => {
    maps ??= await get("maps", {}, signal);
    /** @type {ClusterNode[]} */
    const nodes = await get("nodes", {}, signal);
    patch(list, table(COLUMNS, nodes.map(row), "This realm is one process on SQLite."));
  });
  return h("div", "screen column", card("Nodes", [], list));
}
