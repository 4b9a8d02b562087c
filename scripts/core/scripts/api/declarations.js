/** @import { Access, Controls, Creature, GameObject, Player, Realm, Ref, Unit, World } from "realmsmith/host" */
/** @import { Rows } from "realmsmith/content" */
/** @import { CommandEvent } from "../commands/registry.js" */
/** @import { Sphere } from "../zones/triggers.js" */
/** @import { Handlers, Stateful } from "./declare.js" */
import { content } from "realmsmith/host";
import { addCommand } from "../commands/registry.js";
import { creatureEvents, spawnKey } from "../creatures/events.js";
import { itemEvents } from "../items/using.js";
import { row } from "../lib/rows.js";
import { gameObjectEvents } from "../objects/events.js";
import { questEvents } from "../quests/log.js";
import { auraEvents } from "../spells/aura-hooks.js";
import { spellEvents } from "../spells/hooks.js";
import { triggerEvents, watchSphere } from "../zones/triggers.js";
import { declare } from "./declare.js";
import { instanceEvents, playerEvents, realmEvents } from "./events.js";

/** @param {keyof Rows} kind @param {Ref} ref @param {string} [declaredAs] */
function about(kind, ref, declaredAs = kind) {
  return { label: `${declaredAs}(${JSON.stringify(ref)})`, key: content.id(kind, ref), ref };
}

/** Scripts every creature of a kind. Its timers and scenes end when it dies, and when it evades so do its scenes and
 * the timers set during the fight; its state stays.
 * @template {object} [S=Record<string, any>] @param {Ref} ref @param {Stateful<Creature, S> & Handlers<typeof creatureEvents, S>} declaration */
export function creature(ref, declaration) {
  const { label, key } = about("creature", ref);
  declare({ label, key, ref, subject: "creature", id: key, hooks: creatureEvents }, declaration);
}

/** Scripts every game object of a kind.
 * @template {object} [S=Record<string, any>] @param {Ref} ref @param {Stateful<GameObject, S> & Handlers<typeof gameObjectEvents, S>} declaration */
export function gameObject(ref, declaration) {
  const { label, key } = about("gameObject", ref);
  declare({ label, key, ref, subject: "gameObject", id: key, hooks: gameObjectEvents }, declaration);
}

/** Scripts the one creature or game object of a spawn, with the handlers of `creature` or of `gameObject`.
 * @template {object} [S=Record<string, any>] @param {Ref} ref
 * @param {Stateful<Creature, S> & Handlers<typeof creatureEvents & Pick<typeof gameObjectEvents, "onUse">, S>} declaration */
export function spawn(ref, declaration) {
  const { label, key: id } = about("spawn", ref);
  const hooks = row("spawn", id).creature ? creatureEvents : gameObjectEvents;
  declare({ label, key: spawnKey(id), ref: `spawn ${ref}`, subject: "spawn", id, hooks }, declaration);
}

/** Scripts a spell, and all its ranks if it is the first. `self` is the caster, who has the state and timers.
 * @template {object} [S=Record<string, any>] @param {Ref} ref @param {Stateful<Unit, S> & Handlers<typeof spellEvents, S>} declaration */
export function spell(ref, declaration) {
  declare({ ...about("spell", ref), subject: "unit", id: null, hooks: spellEvents }, declaration);
}

/** Scripts the aura of a spell, and of all its ranks if it is the first. `self` bears it, and has the state and timers.
 * @template {object} [S=Record<string, any>] @param {Ref} ref @param {Stateful<Unit, S> & Handlers<typeof auraEvents, S>} declaration */
export function aura(ref, declaration) {
  declare({ ...about("spell", ref, "aura"), subject: "unit", id: null, hooks: auraEvents }, declaration);
}

/** Scripts a quest; the player has the state and timers.
 * @template {object} [S=Record<string, any>] @param {Ref} ref @param {Stateful<Player, S> & Handlers<typeof questEvents, S>} declaration */
export function quest(ref, declaration) {
  declare({ ...about("quest", ref), subject: "player", id: null, hooks: questEvents }, declaration);
}

/** Scripts every item of a kind; the player has the state and timers.
 * @template {object} [S=Record<string, any>] @param {Ref} ref @param {Stateful<Player, S> & Handlers<typeof itemEvents, S>} declaration */
export function item(ref, declaration) {
  declare({ ...about("item", ref), subject: "player", id: null, hooks: itemEvents }, declaration);
}

/** Scripts each running copy of a map. `self` is the world, which has the state and timers.
 * @template {object} [S=Record<string, any>] @param {Ref} map @param {Stateful<World, S> & Handlers<typeof instanceEvents, S>} declaration */
export function instance(map, declaration) {
  const { label, key } = about("map", map, "instance");
  declare({ label, key, ref: map, subject: "world", id: key, hooks: instanceEvents }, declaration);
}

/** @param {Sphere} sphere */
function aboutSphere(sphere) {
  const label = `areaTrigger(${JSON.stringify(sphere)})`;
  const { x, y, z, radius } = sphere;
  if (![x, y, z, radius].every(Number.isFinite) || radius <= 0)
    throw new Error(`${label} needs map, x, y, z and radius`);
  return { label, key: watchSphere({ x, y, z, radius, map: content.id("map", sphere.map) }) };
}

/** Scripts a place: an area trigger by its number or name, or a sphere that the server watches.
 * The player has the state and timers.
 * @template {object} [S=Record<string, any>] @param {Ref | Sphere} place
 * @param {Stateful<Player, S> & Handlers<typeof triggerEvents, S>} declaration */
export function areaTrigger(place, declaration) {
  const target = typeof place === "object" ? aboutSphere(place) : about("areaTrigger", place);
  declare({ ...target, subject: "player", id: null, hooks: triggerEvents }, declaration);
}

/**
 * @template S
 * @typedef {object} Command
 * @property {Access} [access] Who may use it; by default, game masters.
 * @property {string} [args] What it takes, as `.help` shows it: "ID [COUNT]".
 * @property {string} [help] What it does, for `.help`.
 * @property {(event: CommandEvent & Controls<S>) => unknown} run A player has typed it.
 */

/** Adds a chat command, typed as `.name`. The player has the state and timers.
 * @template {object} [S=Record<string, any>] @param {string} name @param {Stateful<Player, S> & Command<S>} declaration */
export function command(name, declaration) {
  const label = `command(${JSON.stringify(name)})`;
  declare({ label, subject: "player", id: null, hooks: {}, others: ["access", "args", "help", "run"] }, declaration);
  const { access = "gm", args, help, run } = declaration;
  if (typeof run !== "function") throw new TypeError(`${label}: run must be a function`);
  addCommand(name, { access, args, help }, /** @type {(event: CommandEvent & Controls<any>) => unknown} */ (run));
}

/** Scripts every player. The state is saved with the character, and its timers pause while it is offline.
 * @template {object} [S=Record<string, any>] @param {Stateful<Player, S> & Handlers<typeof playerEvents, S>} declaration */
export function player(declaration) {
  declare({ label: "player()", subject: "player", id: null, hooks: playerEvents }, declaration);
}

/** Scripts what spans all maps. `self` is the realm, whose state is saved.
 * @template {object} [S=Record<string, any>] @param {Stateful<Realm, S> & Handlers<typeof realmEvents, S>} declaration */
export function realm(declaration) {
  declare({ label: "realm()", subject: "realm", id: null, hooks: realmEvents }, declaration);
}
