// Time in an inn or a city, or offline, fills a pool that doubles the experience from kills.
/** @import { Player } from "realmsmith/host" */
import { defineState, events, now } from "realmsmith/host";
import { Field, PlayerFlags } from "realmsmith/protocol";
import { clamp } from "../lib/numbers.js";
import { MINUTE } from "../lib/time.js";
import { Details } from "../units/fields.js";
import { returned } from "./absence.js";
import { heartbeat, MOVED } from "./heartbeat.js";
import { maxLevel } from "./levels.js";
import { restoring } from "./lifecycle.js";

/** As shares of a level. The client draws the pool twice as long, since the kills' own experience goes with it. */
const POOL = { most: 0.75, gain: 0.025, gainedIn: 8 * 60 * MINUTE };
const IN_THE_WILD = 0.25;
const RestState = Object.freeze({ Rested: 1, Normal: 2 });

const rest = defineState("rest", { saved: true, initial: { pool: 0, sheltered: false } });
const counted = defineState("restCounted", { initial: { until: 0 } });

/** @param {Player} player */
export function isSheltered(player) {
  return (player.get(Field.playerFlags) & PlayerFlags.Resting) !== 0;
}

/** @param {Player} player @param {number} change */
function changePool(player, change) {
  const most = player.level < maxLevel(player) ? player.get(Field.nextLevelExperience) * POOL.most : 0;
  rest(player).pool = clamp(rest(player).pool + change, 0, most);
  showPool(player);
}

/** @param {Player} player */
function showPool(player) {
  const pool = Math.floor(rest(player).pool);
  player.set(Field.restedExperience, pool);
  player.set(Field.details, pool > 0 ? RestState.Rested : RestState.Normal, Details.RestState);
}

/** @param {Player} player @param {number} time */
function restFor(player, time) {
  changePool(player, (player.get(Field.nextLevelExperience) * POOL.gain * time) / POOL.gainedIn);
}

/** Takes from the pool what a kill's experience is raised by.
 * @param {Player} player @param {number} experience */
export function spendRest(player, experience) {
  const bonus = Math.floor(Math.min(rest(player).pool, Math.round(experience)));
  if (bonus > 0) changePool(player, -bonus);
  return bonus;
}

/** @param {Player} player @param {number} patience Less time than this waits, which spares the character a save. */
function countRest(player, patience) {
  const state = rest(player);
  const count = counted(player);
  const sheltered = isSheltered(player);
  if (sheltered === state.sheltered && (!sheltered || now() - count.until < patience)) return;
  if (state.sheltered) restFor(player, now() - count.until);
  count.until = now();
  state.sheltered = sheltered;
}

restoring.add(({ player }) => {
  counted(player).until = now();
  showPool(player);
});

heartbeat.add(MOVED, ({ player }) => countRest(player, MINUTE));
events.playerLeaving.add(({ player }) => countRest(player, 0));
returned.add(({ player, away }) => restFor(player, rest(player).sheltered ? away : away * IN_THE_WILD));
