// The live map: choosing a world, and keeping its picture, the panel and the REPL in step.
/** @import { GameMap, Pair, World, WorldId } from "../answers.js" */
/** @import { Choice } from "./scene.js" */
import { fill, h } from "../../shared/dom.js";
import { get, ON_DEMAND, poll } from "../api.js";
import { onResize } from "../canvas.js";
import { count, plural } from "../format.js";
import { onReload } from "../status.js";
import { button, options, patch, select } from "../widgets.js";
import { Camera, steer } from "./camera.js";
import { drawScene } from "./draw.js";
import { showPanel } from "./panel.js";
import { followRelief } from "./relief.js";
import { repl } from "./repl.js";
import { POLL_MS, Scene } from "./scene.js";

/** What is fetched reaches this many pixels beyond the view, so that a drag finds something there. */
const FETCH_MARGIN = 40;
/** How long the camera must rest before the spawns are fetched anew. */
const SETTLE_MS = 150;

// These outlast a visit to another screen.
const camera = new Camera();
/** @type {Scene | undefined} */
let scene;

/** @param {WorldId} world */
function keyOf({ map, instance }) {
  return `${map}/${instance}`;
}

/** The worlds that run, and then the maps that have spawns to look at.
 * @param {World[]} running @param {GameMap[]} maps @returns {(WorldId & { label: string, centre: Pair })[]} */
function listWorlds(running, maps) {
  const live = running
    .toSorted((a, b) => Math.sign(b.players) - Math.sign(a.players))
    .map((world) => {
      const { name, centre } = maps.find(({ id }) => id === world.map) ?? { name: `Map ${world.map}`, centre: [0, 0] };
      const label = `${name}${world.instance ? ` #${world.instance}` : ""} · ${plural(world.players, "player")}`;
      return { ...world, label, centre: world.centre ?? centre };
    });
  const idle = maps.filter(
    ({ id, spawns }) => (spawns > 0 || id === 0) && !running.some((w) => keyOf(w) === `${id}/0`),
  );
  return [...live, ...idle.map(({ id, name, centre }) => ({ map: id, instance: 0, label: name, centre }))];
}

/** Goes where a link from another screen points.
 * @param {URLSearchParams} query */
function followLink(query) {
  const [map, instance, x, y] = ["map", "instance", "x", "y"].map((name) => Number(query.get(name)) || 0);
  const guid = query.get("guid");
  scene = new Scene({ map, instance });
  scene.chosen = guid ? { guid } : null;
  camera.lookAt(x, y);
  camera.scale = Math.max(camera.scale, new Camera().scale);
}

function legend() {
  const marks = {
    "dot info": "player",
    "dot accent": "creature",
    "box good": "object",
    "ring accent": "vacant spawn",
    cell: "awake",
  };
  const entries = Object.entries(marks).map(([look, text]) => h("span", "", h("i", look), text));
  return h("div", "overlay key", entries);
}

/** @param {AbortSignal} signal @param {URLSearchParams} query */
export function mapScreen(signal, query) {
  if (query.has("map")) followLink(query);
  const canvas = h("canvas", { tabIndex: 0, ariaLabel: "The map. The arrow keys move it; + and - zoom." });
  const panel = h("aside", "card panel");
  const picker = select("World", []);
  const pointed = h("code", "overlay pointed");
  const crowded = h("span", "overlay crowded");

  let frameAsked = false;
  function repaint() {
    if (frameAsked) return;
    frameAsked = true;
    requestAnimationFrame(() => {
      frameAsked = false;
      if (!scene || signal.aborted) return;
      drawScene(canvas, camera, scene);
      if (scene.isGliding) repaint();
    });
  }

  let shown = new AbortController();
  /** @param {Choice | null} choice */
  function choose(choice) {
    if (!scene) return;
    scene.chosen = choice;
    shown.abort();
    shown = new AbortController();
    showPanel(panel, AbortSignal.any([signal, shown.signal]), scene, choose);
    repaint();
  }

  /** Fetches something about the part of the world that is in view.
   * @param {number} pause @param {(scene: Scene, query: { area: number[] }) => Promise<void>} fetchFor */
  const follow = (pause, fetchFor) =>
    poll(signal, pause, async () => {
      if (!scene || camera.width === 0) return;
      await fetchFor(scene, { area: camera.area(FETCH_MARGIN).map(Math.round) });
      const omitted = scene.view.omitted + scene.omittedSpawns;
      fill(crowded, omitted > 0 && `${count(omitted)} more are not drawn; zoom in`);
      repaint();
    });
  follow(POLL_MS, async (asked, area) => asked.update(await get(asked.path, area, signal)));
  const fetchSpawns = follow(ON_DEMAND, async (asked, area) => {
    const { spawns, total } = await get(`maps/${asked.world.map}/spawns`, area, signal);
    Object.assign(asked, { spawns, omittedSpawns: total - spawns.length });
  });
  const fetchRelief = followRelief(signal, camera, () => scene?.world.map, repaint);
  let settling = 0;
  function moved() {
    clearTimeout(settling);
    settling = setTimeout(() => {
      fetchSpawns();
      fetchRelief();
    }, SETTLE_MS);
    repaint();
  }

  /** @type {GameMap[] | undefined} */
  let maps;
  /** @type {ReturnType<typeof listWorlds>} */
  let worlds = [];
  const pickedWorld = () => worlds.find((world) => keyOf(world) === picker.value);
  function recentre() {
    camera.lookAt(...(pickedWorld()?.centre ?? [camera.x, camera.y]));
    moved();
  }
  function enter() {
    const { map, instance } = pickedWorld() ?? { map: 0, instance: 0 };
    scene = new Scene({ map, instance });
    recentre();
    choose(null);
  }
  poll(signal, 2000, async () => {
    const known = maps ?? (await get("maps", {}, signal));
    maps = known;
    worlds = listWorlds(await get("worlds", {}, signal), known);
    const current = scene && keyOf(scene.world);
    const choices = worlds.map((world) => /** @type {[string, string]} */ ([keyOf(world), world.label]));
    if (current && !choices.some(([key]) => key === current)) choices.push([current, `${current} · not running`]);
    patch(picker, ...options(choices));
    if (!current) enter();
    else if (picker.value !== current) picker.value = current;
  });
  picker.onchange = enter;
  onReload(signal, () => {
    maps = undefined;
    fetchSpawns();
  });

  steer(camera, canvas, {
    moved,
    clicked: (at) => scene && choose(scene.pick(camera, at)),
    hovered(at) {
      const name = at && scene?.pick(camera, at).name;
      const place = at && camera.toWorld(...at).map((coordinate) => coordinate.toFixed(1));
      fill(pointed, name && `${name} · `, place?.join(", "));
      canvas.classList.toggle("over", Boolean(name));
    },
  });
  onResize(canvas, signal, () => {
    Object.assign(camera, { width: canvas.clientWidth, height: canvas.clientHeight });
    moved();
  });
  /** @param {string} label @param {number} factor */
  const zoomButton = (label, factor) =>
    button(label, () => {
      camera.zoom(factor);
      moved();
    });

  choose(scene?.chosen ?? null);
  const tools = h(
    "div",
    "tools row",
    picker,
    zoomButton("−", 0.5),
    zoomButton("+", 2),
    button("Recentre", recentre),
    crowded,
  );
  const stage = h("div", "stage", canvas, tools, pointed, legend());
  const typing = repl(signal, () => scene);
  return h("div", "screen map", h("div", "card workbench", stage, typing), panel);
}
