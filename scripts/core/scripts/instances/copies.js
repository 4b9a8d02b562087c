// The realm's record of the copies of maps: whose each is, who is in it, and when it ends.
/** @import { Guid, Realm } from "realmsmith/host" */
import { behavior, content, defineState, events, forgetWorld, now } from "realmsmith/host";
import { DAY, HOUR, SECOND } from "../lib/time.js";
import { copyUnloaded, standingTold } from "./topics.js";

/**
 * @typedef {object} Copy
 * @property {number} id Never used again.
 * @property {number} map
 * @property {Guid | null} owner Who has it once its party is no more; null if a pack made it.
 * @property {number} party Whose members may enter; 0 if none's.
 * @property {Guid[]} bound Those who were there when a raid's boss died. They get no other copy of the map.
 * @property {number} endsAt By the clock; 0 if only a reset ends it.
 */

/** How long a copy lasts with nobody in it and nobody bound to it. */
const IDLE_TIME = 2 * HOUR;
/** Scheduled resets fall at this time of day, in UTC. */
const RESET_TIME = 4 * HOUR;
/** A world is saved after it says that it is stopping, and must not be forgotten before that. */
const LAST_SAVE_TIME = 5 * SECOND;

/** A crash loses the last moments of the register, but not the worlds that were saved under their numbers. */
const NUMBERS_SKIPPED = 256;

const register = defineState("instances", {
  saved: true,
  initial: { lastId: 0, copies: /** @type {Record<number, Copy>} */ ({}) },
});
/** The copy that each online character is in, or on its way to. */
const whereabouts = defineState("whereabouts", { initial: { of: /** @type {Record<Guid, number>} */ ({}) } });

/** @param {Realm} realm */
export function allCopies(realm) {
  return Object.values(register(realm).copies);
}

/** @param {Realm} realm @param {number} id @returns {Copy | null} */
export function findCopy(realm, id) {
  const copy = register(realm).copies[id];
  return copy && (copy.endsAt === 0 || copy.endsAt > now()) ? copy : null;
}

/** @param {Realm} realm @param {number} id */
export function occupants(realm, id) {
  const { of } = whereabouts(realm);
  return /** @type {Guid[]} */ (Object.keys(of)).filter((guid) => of[guid] === id);
}

/** @param {Realm} realm @param {Copy} copy */
function scheduleEnd(realm, { id, endsAt, bound }) {
  const left = endsAt ? Math.max(0, endsAt - now()) : Infinity;
  const idle = bound.length === 0 && occupants(realm, id).length === 0 ? IDLE_TIME : Infinity;
  const delay = Math.min(left, idle);
  if (delay === Infinity) realm.stopTimer(`endInstance#${id}`);
  else realm.after(`endInstance#${id}`, delay, id);
}

/** @param {Realm} realm @param {Guid} guid @param {number} id 0 for the open world, and for being offline. */
export function noteWhereabouts(realm, guid, id) {
  const { of } = whereabouts(realm);
  const before = of[guid] ?? 0;
  if (before === id) return;
  if (id) of[guid] = id;
  else delete of[guid];
  for (const copy of [findCopy(realm, before), findCopy(realm, id)]) if (copy) scheduleEnd(realm, copy);
}

/** @param {number} map */
function nextReset(map) {
  const period = (content.map(map)?.resetDays ?? 0) * DAY;
  return period ? now() + period - ((now() - RESET_TIME) % period) : 0;
}

/** @param {Realm} realm @param {number} map @param {Guid | null} owner @returns {Copy} */
export function createCopy(realm, map, owner) {
  const id = ++register(realm).lastId;
  const copy = { id, map, owner, party: 0, bound: [], endsAt: owner ? nextReset(map) : 0 };
  register(realm).copies[id] = copy;
  scheduleEnd(realm, copy);
  return copy;
}

/** @param {Realm} realm @param {number} id */
export function endCopy(realm, id) {
  const { copies } = register(realm);
  if (!copies[id]) return;
  // If its world is still loaded, that is forgotten again once it has unloaded.
  forgetWorld(copies[id].map, id);
  delete copies[id];
  realm.stopTimer(`endInstance#${id}`);
  for (const guid of occupants(realm, id)) standingTold.toPlayer(guid, { instance: id, standing: "ended" });
}

copyUnloaded.onRealm(({ realm, data }) => {
  if (!findCopy(realm, data.instance)) realm.after(`forgetInstance#${data.instance}`, LAST_SAVE_TIME, data);
});

events.memberOffline.add(({ realm, member }) => noteWhereabouts(realm, member.guid, 0));

events.realmStarted.add(({ realm }) => {
  register(realm).lastId += NUMBERS_SKIPPED;
  // Timers pause while the server is down, and a copy that was occupied then has none.
  for (const copy of allCopies(realm)) {
    if (copy.endsAt || realm.timeLeft(`endInstance#${copy.id}`) === null) scheduleEnd(realm, copy);
  }
});

behavior("realm", null, {
  timers: {
    endInstance: ({ self, data: id }) => endCopy(self, id),
    forgetInstance: ({ data: { map, instance } }) => forgetWorld(map, instance),
  },
});
