// What the game's own client has in its files. Here it comes from the server's content routes.
/** @import * as Rows from "realmsmith/content" */
import { Cache } from "./cache.js";

/** @typedef {Pick<Rows.SpellEffect, "type" | "aura" | "amount" | "period" | "misc" | "targetA" | "triggerSpell">} Effect
 * @typedef {Pick<Rows.Spell, "id" | "name" | "rank" | "school" | "attributes" | "powerType" | "cost" | "costPercent"
 *   | "castTime" | "duration" | "category" | "cooldown" | "categoryCooldown" | "globalCooldown" | "maxRange"
 *   | "meleeRange" | "speed" | "targetFlags"> & { effects: Effect[] }} Spell */

const MAX_ROWS = 200;
const RETRY_DELAY = 3000;
const TOO_MANY_REQUESTS = 429;

export const realm = {
  name: "",
  races: /** @type {Rows.Race[]} */ ([]),
  classes: /** @type {Rows.Class[]} */ ([]),
  emotes: /** @type {Rows.TextEmote[]} */ ([]),
  /** The pairs that can be played, each as the race times 100 plus the class. */
  starts: /** @type {number[]} */ ([]),
};

/** Keeps trying while the server is out of reach or busy. Null if it refuses the request.
 * @param {string} path @returns {Promise<any>} */
export async function fetchContent(path) {
  for (;;) {
    const response = await fetch(`/play/content/${path}`).catch(() => null);
    if (response && response.status < 500 && response.status !== TOO_MANY_REQUESTS) {
      return response.json().catch(() => null);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
  }
}

export async function loadRealm() {
  Object.assign(realm, await fetchContent("realm"));
}

/** Rows that are wanted together go in one request. @param {string} kind @returns {Cache<number, any>} */
function table(kind) {
  /** @type {{ ids: number[], rows: Promise<unknown[] | null> } | null} */
  let batch = null;
  return new Cache(async (id) => {
    if (!batch || batch.ids.length === MAX_ROWS) {
      /** @type {number[]} */
      const ids = [];
      const rows = Promise.resolve().then(() => {
        batch = null;
        return fetchContent(`rows/${kind}?ids=${ids}`);
      });
      batch = { ids, rows };
    }
    const index = batch.ids.push(id) - 1;
    return (await batch.rows)?.[index] ?? null;
  });
}

/** @type {Cache<number, Spell>} */
export const spells = table("spell");
/** @type {Cache<number, Rows.FactionTemplate>} */
export const factionTemplates = table("factionTemplate");
/** @type {Cache<number, { reputationIndex: number }>} */
export const factions = table("faction");
/** @type {Cache<number, { name: string, zone: number }>} */
export const areas = table("area");
/** @type {Cache<number, { name: string }>} */
export const maps = table("map");
/** @type {Cache<number, { keys: Rows.LockKey[] }>} */
export const locks = table("lock");

/** @param {number} id */
export const raceOf = (id) => realm.races.find((race) => race.id === id);
/** @param {number} id */
export const classOf = (id) => realm.classes.find((row) => row.id === id);
