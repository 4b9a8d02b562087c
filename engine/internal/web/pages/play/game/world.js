// What is in view, as the server's updates tell it.
/** @import { UpdateBlock } from "realmsmith/protocol" */
import { on, send } from "../net/connection.js";
import { ObjectKind, UpdateFlags, UpdateType } from "../net/world_gen.js";
import { Entity } from "./entity.js";
import { arriveMoving } from "./motion.js";

/** Stands in for the character while it is in no world, so that nobody need check for null. */
const NOBODY = new Entity(0n, ObjectKind.Player);

export const world = {
  map: 0,
  self: NOBODY,
  /** @type {Entity | null} */
  target: null,
  /** What has a place in the world. @type {Map<bigint | null, Entity>} */
  entities: new Map(),
  /** @type {Map<bigint | null, Entity>} */
  items: new Map(),
};

/** @type {Record<"appeared" | "cleared" | "loggedOut", ((entity: Entity) => void)[]>} */
const watchers = { appeared: [], cleared: [], loggedOut: [] };

/** "cleared" is the leaving of a map, which logging out is too.
 * @param {keyof typeof watchers} event @param {(entity: Entity) => void} watcher */
export function when(event, watcher) {
  watchers[event].push(watcher);
}

export const isInWorld = () => world.self !== NOBODY;

/** @param {bigint | null} guid */
export const find = (guid) => world.entities.get(guid) ?? null;

/** @param {Entity | null} entity */
export function select(entity) {
  if (entity === world.target) return;
  world.target = entity;
  send("CMSG_SET_SELECTION", { target: entity?.guid });
}

/** @param {bigint | null} guid */
function remove(guid) {
  if (world.target?.guid === guid) select(null);
  world.entities.delete(guid);
  world.items.delete(guid);
}

/** @param {Entity} entity @param {UpdateBlock} block */
function setFields(entity, { mask, values }) {
  let taken = 0;
  mask.forEach((word, index) => {
    for (let bit = 0; bit < 32; bit++) if ((word >>> bit) & 1) entity.fields[index * 32 + bit] = values[taken++];
  });
}

/** @param {UpdateBlock} block */
function create(block) {
  const { guid, kind, movement } = block;
  if (!guid || !movement) return;
  const entity = new Entity(guid, kind);
  setFields(entity, block);
  if (kind <= ObjectKind.Container) {
    world.items.set(guid, entity);
    return;
  }
  world.entities.set(guid, entity);
  if (movement.position) entity.place(movement.position, movement.orientation);
  if (movement.speeds) entity.speeds = movement.speeds;
  if (movement.info) arriveMoving(entity, movement.info, movement.spline);
  if (movement.flags & UpdateFlags.Self) world.self = entity;
  for (const watcher of watchers.appeared) watcher(entity);
}

function clear() {
  for (const watcher of watchers.cleared) watcher(world.self);
  Object.assign(world, { self: NOBODY, target: null, entities: new Map(), items: new Map() });
}

on("SMSG_UPDATE_OBJECT", ({ blocks }) => {
  for (const block of blocks) {
    if (block.type === UpdateType.Create || block.type === UpdateType.Spawn) create(block);
    else if (block.type === UpdateType.OutOfRange) block.guids.forEach(remove);
    else {
      const entity = find(block.guid) ?? world.items.get(block.guid);
      if (entity) setFields(entity, block);
    }
  }
});

on("SMSG_DESTROY_OBJECT", ({ guid }) => remove(guid));

on("SMSG_LOGIN_VERIFY_WORLD", ({ map }) => {
  world.map = map;
});

on("SMSG_NEW_WORLD", ({ map }) => {
  clear();
  world.map = map;
  send("MSG_MOVE_WORLDPORT_ACK");
});

on("SMSG_LOGOUT_COMPLETE", () => {
  for (const watcher of watchers.loggedOut) watcher(world.self);
  clear();
});
