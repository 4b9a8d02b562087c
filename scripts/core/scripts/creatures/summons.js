// Creatures that somebody has called up, but that are their own masters.
/** @import { Creature, Entity, Hook, Place } from "realmsmith/host" */
import { behavior, defineState, hook } from "realmsmith/host";
import { inCombat } from "../combat/engagement.js";
import { isCreature } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { masterOf } from "../units/masters.js";
import { departing, removeEntity } from "../units/removal.js";
import { createCreature } from "./creation.js";
import { evaded } from "./evading.js";
import { lookAround } from "./rivals.js";

const BESIDE = 3;

const summoning = defineState("summoning", { initial: { by: /** @type {Entity | null} */ (null), idleFor: 0 } });

/** What a creature hears of those that it has summoned. Keyed by "summoned", "summonDied" or "summonDespawned".
 * @type {Hook<{ summoner: Creature, creature: Creature }>} */
export const summonNews = hook("creature.summonNews");

/** @param {Entity} entity */
export function summonerOf(entity) {
  const { by } = summoning(entity);
  return by?.exists ? by : null;
}

/** @param {Entity} creature @param {string} news */
function tellSummoner(creature, news) {
  const summoner = summonerOf(creature);
  if (isCreature(summoner) && isCreature(creature)) summonNews.run({ summoner, creature }, news);
}

/** Records who has called up a creature, by a spell or otherwise.
 * @param {Entity} summoner @param {Creature} creature */
export function noteSummon(summoner, creature) {
  summoning(creature).by = summoner;
  tellSummoner(creature, "summoned");
}

/** @param {Creature} creature */
function countIdleTime(creature) {
  const { idleFor } = summoning(creature);
  if (idleFor > 0) creature.after("dismissIfIdle", idleFor);
}

/** @param {Entity} summoner @param {number} entry @param {Place | null} place By default beside the summoner.
 * @param {{ idleFor?: number }} options It goes after this long out of combat; with 0 it stays until it dies. */
export function summonCreature(summoner, entry, place = null, { idleFor = 0 } = {}) {
  const { world } = summoner;
  const at = place ?? { ...world.randomPointNear(summoner, BESIDE), orientation: summoner.orientation };
  const creature = createCreature(world, entry, at);
  summoning(creature).idleFor = idleFor;
  countIdleTime(creature);
  noteSummon(summoner, creature);
  lookAround(creature);
  return creature;
}

evaded.add(({ creature }) => countIdleTime(creature));
died.add("creature", ({ unit }) => tellSummoner(unit, "summonDied"));
departing.add("creature", ({ entity }) => tellSummoner(entity, "summonDespawned"));

behavior("creature", null, {
  timers: {
    dismissIfIdle({ self }) {
      if (isAlive(self) && !inCombat(self) && !masterOf(self)) removeEntity(self);
    },
  },
});
