// The panel beside the map: what is in view, or else what has been chosen.
/** @import { Spawn } from "../answers.js" */
/** @import { Choice, Scene } from "./scene.js" */
import { fill, h } from "../../shared/dom.js";
import { get, poll } from "../api.js";
import { count, plural, words } from "../format.js";
import { button, input, link, patch } from "../widgets.js";
import { colourOf } from "./draw.js";
import { inspectorParts } from "./inspector.js";
import { spawnWriter } from "./spawn-writer.js";

const LISTED_ENTITIES = 80;

/** @param {AbortSignal} signal @param {Scene} scene @param {(choice: Choice) => void} choose */
function entityList(signal, scene, choose) {
  const filter = input("Filter", { type: "search" });
  const list = h("div", "choices");
  filter.oninput = poll(signal, 500, async () => {
    const { entities } = scene.view;
    const found = entities.filter(({ name }) => name.toLowerCase().includes(filter.value.toLowerCase()));
    const choices = found.slice(0, LISTED_ENTITIES).map((entity) => {
      const name = h("span", "", h("i", `dot ${colourOf(entity)}`), entity.name || words(entity.kind));
      const level = h("span", "muted", entity.level ? `level ${entity.level}` : "");
      return h("button", { onclick: () => choose({ guid: entity.guid }) }, name, level);
    });
    const asleep = "Nothing is awake here. Spawns come to life when a player is near.";
    const more = found.length > choices.length && `and ${count(found.length - choices.length)} more`;
    const note = entities.length === 0 ? asleep : found.length === 0 ? "Nothing matches." : more;
    patch(list, ...choices, note !== false && h("p", "empty", note));
  });
  const hint = h("p", "muted", "Click an entity to inspect it, or the ground for a new spawn.");
  return [h("div", "spread", h("h2", "", "In view"), filter), hint, list];
}

/** @param {AbortSignal} signal @param {string} path */
function inspector(signal, path) {
  const gone = h("p", { className: "bad", hidden: true }, "It has left this world.");
  const parts = h("div", "inspector");
  poll(signal, 500, async () => {
    const entity = await get(path, {}, signal).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
    gone.hidden = entity !== null;
    if (entity) patch(parts, ...inspectorParts(entity));
  });
  return [gone, parts];
}

/** @param {Spawn} spawn */
function vacantSpawn({ id, name, wander, waypoints }) {
  const why = "Its cell is asleep, it is waiting to respawn, or its pool or event leaves it out.";
  return [
    h("h2", "", name),
    h("p", "", "Nothing stands on ", link("content", { kind: "spawn", id }, `spawn ${id}`), " at the moment."),
    h("p", "muted", why),
    waypoints.length > 0 && h("p", "", `It patrols ${plural(waypoints.length, "waypoint")}.`),
    wander > 0 && h("p", "", `It strolls within ${plural(wander, "yard")}.`),
  ];
}

/** Fills the panel, and keeps it current until `signal` aborts.
 * @param {HTMLElement} panel @param {AbortSignal} signal @param {Scene} scene
 * @param {(choice: Choice | null) => void} choose */
export function showPanel(panel, signal, scene, choose) {
  const { chosen } = scene;
  const close = button("×", () => choose(null), "close");
  close.ariaLabel = "Back to the list";
  if (!chosen) fill(panel, entityList(signal, scene, choose));
  else if ("guid" in chosen) fill(panel, close, inspector(signal, `${scene.path}/${encodeURIComponent(chosen.guid)}`));
  else if ("spawn" in chosen) fill(panel, close, vacantSpawn(chosen.spawn));
  else fill(panel, close, spawnWriter(signal, scene.world.map, chosen.ground));
  panel.scrollTop = 0;
}
