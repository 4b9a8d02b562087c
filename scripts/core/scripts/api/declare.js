/** @import { Controls, Hook, Key, Ref, Subjects } from "realmsmith/host" */
import { behavior } from "realmsmith/host";

/** A cast and its impacts are core's own, and no part of the API.
 * @template E @typedef {E extends { impact: unknown } ? Omit<E, "cast" | "impact"> : E} Public */
/** @template H @typedef {H extends Hook<infer E> ? Public<E> : never} EventOf */
/** @template H, S @typedef {{ [Name in keyof H]?: (event: EventOf<H[Name]> & Controls<S>) => unknown }} Handlers */
/**
 * What every declaration can have besides its handlers.
 * @template Self, S
 * @typedef {object} Stateful
 * @property {S} [state] What this pack's state starts as.
 * @property {number} [version] Raise it when the shape of the state changes.
 * @property {(state: any, from: number) => S | void} [migrate] Brings state of an older version up to date.
 * @property {Record<string, (event: { self: Self, data: any } & Controls<S>) => unknown>} [timers] Handlers for `after` and `every`.
 */
/**
 * @typedef {object} Target What a declaration is about.
 * @property {string} label Names it in errors.
 * @property {keyof Subjects} subject Who has its state and timers.
 * @property {number | null} id
 * @property {Record<string, Hook<any>>} hooks
 * @property {Key} [key] Of its handlers in those hooks.
 * @property {Ref} [ref] As the pack wrote it, for the log.
 * @property {string[]} [others] Keys that the caller sees to.
 */

const STATEFUL_KEYS = ["state", "version", "migrate", "timers"];

/** Checks a declaration's keys, and registers its handlers, state and timers.
 * @param {Target} target @param {Record<string, any>} declaration */
export function declare({ label, subject, id, hooks, key, ref, others = [] }, declaration) {
  if (typeof declaration !== "object" || declaration === null)
    throw new TypeError(`${label} needs an object of handlers`);
  const known = [...others, ...Object.keys(hooks), ...STATEFUL_KEYS];
  for (const [name, handler] of Object.entries(declaration)) {
    if (!known.includes(name)) throw new Error(`${label} has the unknown key "${name}"; it takes ${known.join(", ")}`);
    if (!(name in hooks)) continue;
    if (typeof handler !== "function") throw new TypeError(`${label}: ${name} must be a function`);
    if (key === undefined) hooks[name].add(handler);
    else hooks[name].add(key, handler, String(ref ?? key));
  }
  const stateful = Object.entries(declaration).filter(([name]) => STATEFUL_KEYS.includes(name));
  if (stateful.length > 0) behavior(subject, id, Object.fromEntries(stateful));
}
