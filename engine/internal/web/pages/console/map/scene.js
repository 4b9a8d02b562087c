// What the map knows of a world, between two answers of the server.
/** @import { Marker, Pair, Spawn, View, WorldId } from "../answers.js" */
/** @import { Camera } from "./camera.js" */

/** @typedef {{ guid: string } | { spawn: Spawn } | { ground: Pair }} Choice */

export const POLL_MS = 300;
/** What moves farther between two answers has been teleported, and does not glide. */
const GLIDE_YARDS = 30;
const REACH_PIXELS = 10;

/** @param {Marker} entity */
function importance({ kind }) {
  return ["creature", "player"].indexOf(kind);
}

export class Scene {
  /** @type {View} */
  view = { entities: [], omitted: 0, cellSize: 25, awake: [] };
  /** @type {Spawn[]} */
  spawns = [];
  omittedSpawns = 0;
  /** @type {Choice | null} */
  chosen = null;
  /** @type {Map<string, Pair>} */
  #glidingFrom = new Map();
  #updatedAt = 0;

  /** @param {WorldId} world */
  constructor(world) {
    this.world = world;
  }

  get path() {
    return `worlds/${this.world.map}/${this.world.instance}`;
  }

  get chosenGuid() {
    return this.chosen && "guid" in this.chosen ? this.chosen.guid : undefined;
  }

  /** The spawn that is chosen, or that of the entity that is. */
  get chosenSpawn() {
    if (this.chosen && "spawn" in this.chosen) return this.chosen.spawn;
    const id = this.view.entities.find(({ guid }) => guid === this.chosenGuid)?.spawn;
    return this.spawns.find((spawn) => spawn.id === id);
  }

  /** @param {View} view */
  update(view) {
    const before = new Map(this.view.entities.map((entity) => [entity.guid, this.placeOf(entity)]));
    this.#glidingFrom.clear();
    for (const { guid, x, y } of view.entities) {
      const from = before.get(guid) ?? [x, y];
      const moved = Math.hypot(from[0] - x, from[1] - y);
      if (moved > 0.01 && moved < GLIDE_YARDS) this.#glidingFrom.set(guid, from);
    }
    view.entities.sort((a, b) => importance(b) - importance(a));
    this.view = view;
    this.#updatedAt = performance.now();
  }

  get isGliding() {
    return this.#glidingFrom.size > 0 && performance.now() - this.#updatedAt < POLL_MS;
  }

  /** @param {Marker} entity @returns {Pair} */
  placeOf({ guid, x, y }) {
    const from = this.#glidingFrom.get(guid);
    if (!from) return [x, y];
    const left = Math.max(0, 1 - (performance.now() - this.#updatedAt) / POLL_MS);
    return [x + (from[0] - x) * left, y + (from[1] - y) * left];
  }

  /** The spawns that have no entity at the moment. */
  vacantSpawns() {
    const filled = new Set(this.view.entities.map(({ spawn }) => spawn));
    return this.spawns.filter(({ id }) => !filled.has(id));
  }

  /** What is at a point of the screen. An entity wins over a spawn.
   * @param {Camera} camera @param {Pair} point @returns {Choice & { name?: string }} */
  pick(camera, [left, top]) {
    const [x, y] = camera.toWorld(left, top);
    /** @template T @param {T[]} things @param {(thing: T) => Pair} placeOf */
    const nearest = (things, placeOf) =>
      things
        .map((thing) => ({ thing, yards: Math.hypot(placeOf(thing)[0] - x, placeOf(thing)[1] - y) }))
        .filter(({ yards }) => yards * camera.scale <= REACH_PIXELS)
        .sort((a, b) => a.yards - b.yards)[0]?.thing;
    const entity = nearest(this.view.entities, (each) => this.placeOf(each));
    if (entity) return { guid: entity.guid, name: entity.name };
    const spawn = nearest(this.vacantSpawns(), (each) => [each.x, each.y]);
    return spawn ? { spawn, name: spawn.name } : { ground: [x, y] };
  }
}
