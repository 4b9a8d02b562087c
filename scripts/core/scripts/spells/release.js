// From a spell's release until its effects have run.
"use lean";
/** @import { Cast, EffectEvent, Impact } from "./hooks.js" */
/** @import { StoredCast } from "./stored.js" */
/** @import { Selection } from "./targeting.js" */
/** @import { GameObject, Point, Unit } from "realmsmith/host" */

import { behavior, defineState } from "realmsmith/host";
import { isAvoided } from "../combat/damage.js";
import { canHarm, fight } from "../combat/engagement.js";
import { SECOND } from "../lib/time.js";
import { isAlive } from "../units/life.js";
import { sheet } from "../units/stats.js";
import { rollAmount } from "./amounts.js";
import { factsOf } from "./facts.js";
import { effects, impactScreening } from "./hooks.js";
import { reportRelease } from "./messages.js";
import { modifyAmount, modifySpell, SpellMod } from "./spell-modifiers.js";
import { restoreCast, storeCast } from "./stored.js";

const SHORTEST_FLIGHT = 5;

const missiles = defineState("missiles", { initial: { launched: 0 } });

/** @param {Unit} target @returns {Impact} */
function newImpact(target) {
  return {
    target,
    effects: [],
    place: null,
    object: null,
    harmful: false,
    outcome: "hit",
    aura: [],
  };
}

/** The caster stands in as the target of what works at a place or on a game object.
 * @param {Impact[]} impacts @param {Cast} cast @param {number} position @param {Point} place @param {GameObject | null} object */
function addPlaced(impacts, cast, position, place, object) {
  const last = impacts.at(-1);
  if (!object && last?.place?.x === place.x && last.place.y === place.y) last.effects.push({ position, share: 1 });
  else impacts.push({ ...newImpact(cast.caster), object, place, effects: [{ position, share: 1 }] });
}

/** @param {Impact[]} impacts @param {Unit} target */
function impactOn(impacts, target) {
  const count = impacts.length;
  for (let i = 0; i < count; i++) if (impacts[i].target === target) return impacts[i];
  impacts[count] = newImpact(target);
  return impacts[count];
}

/** Adds one impact for each unit that any effect reaches, and apart from those one for each place that effects work at.
 * @param {Cast} cast @param {Impact[]} impacts @param {Impact[]} atPlaces */
function findImpacts(cast, impacts, atPlaces) {
  const { effects: planned, aim } = cast.plan;
  const enemy = aim === "any" && cast.target !== null && canHarm(cast.caster, cast.target) ? cast.target : null;
  for (let position = 0, count = planned.length; position < count; position++) {
    const { effect, select, forPlace, harmful } = planned[position];
    /** @type {Unit[]} */
    const units = [];
    /** @type {Selection} */
    const selection = { cast, effect, place: null, units, objects: [] };
    select?.(selection);
    const { place, objects } = selection;
    if (objects.length > 0) for (const object of objects) addPlaced(atPlaces, cast, position, object.position, object);
    else if (forPlace)
      addPlaced(atPlaces, cast, position, place ?? cast.destination ?? cast.origin ?? cast.caster.position, null);
    if (forPlace) continue;
    for (let i = 0, reached = units.length, share = 1; i < reached; i++) {
      if (i > 0 && effect.chainTargets > 1)
        share *= modifySpell(cast.caster, cast.spell, SpellMod.ChainMultiplier, effect.chainMultiplier);
      const target = units[i];
      const impact = impactOn(impacts, target);
      impact.effects.push({ position, share });
      if (place) impact.place ??= place;
      if (target === enemy || (harmful && isAlive(target))) impact.harmful = true;
    }
  }
}

/** @param {EffectEvent} event */
function runEffectHandlers(event) {
  effects.run(event, event.effect.type);
}

/** @param {Cast} cast @param {Impact} impact */
function runEffects(cast, impact) {
  const { caster: self, spell, plan, amounts, comboPoints } = cast;
  const { target, effects: reaching } = impact;
  const { effects: planned, onEffect } = plan;
  for (let i = 0, count = reaching.length; i < count; i++) {
    const { position, share } = reaching[i];
    const effect = planned[position]?.effect;
    // A reload can take an effect from a spell whose missile is in the air.
    if (!effect) continue;
    const rolled = amounts?.[position] ?? rollAmount(spell, effect, self.level, comboPoints);
    const amount = Math.trunc(modifyAmount(self, spell, effect, rolled) * share);
    const event = { self, target, spell, effect, amount, cast, impact };
    if (onEffect) onEffect.run(event, spell.id, runEffectHandlers);
    else effects.run(event, effect.type);
    if (!self.exists || !target.exists) return;
  }
  plan.finished?.run({ cast, impact });
}

/** @param {Cast} cast @param {Impact} impact */
function land(cast, impact) {
  const { caster, plan } = cast;
  const { target } = impact;
  if (!caster.exists || !(impact.harmful ? isAlive(target) : target.exists)) return;
  plan.arrived?.run({ cast, impact });
  const { outcome } = impact;
  if (outcome === "reflect") return land(cast, { ...impact, target: caster, outcome: "hit" });
  if (isAvoided(outcome) || !caster.exists || !target.exists) return;
  runEffects(cast, impact);
  const { onHit } = plan;
  if (onHit && caster.exists && target.exists) onHit.run({ self: caster, target, spell: cast.spell }, cast.spell.id);
}

/** @param {Cast} cast @param {Impact} impact */
function launch(cast, impact) {
  const { caster, spell } = cast;
  const flight = (Math.max(SHORTEST_FLIGHT, caster.distanceTo(impact.target)) / spell.speed) * SECOND;
  caster.after(`missile#${missiles(caster).launched++}`, flight, { cast: storeCast(cast), impact });
}

/** @param {Cast} cast @param {Impact} impact */
function settleOutcome(cast, impact) {
  const { target } = impact;
  if (impact.harmful && fight(target).evading) {
    impact.outcome = "evade";
    return;
  }
  const { plan } = cast;
  const { targetKeys } = sheet(target);
  const event = { cast, impact };
  const passes = targetKeys
    ? impactScreening.run(event, [...plan.screeningKeys, ...targetKeys])
    : plan.screening?.run(event);
  if (passes !== false) plan.rolling?.run(event);
}

/** @param {Cast} cast */
export function release(cast) {
  const { caster, spell, plan } = cast;
  /** @type {Impact[]} */
  const impacts = [];
  /** @type {Impact[]} */
  const atPlaces = [];
  findImpacts(cast, impacts, atPlaces);
  const count = impacts.length;
  for (let i = 0; i < count; i++) settleOutcome(cast, impacts[i]);
  reportRelease(cast, impacts);
  plan.released?.run({ cast, impacts });
  if (plan.onCast?.run({ self: caster, target: cast.target, spell }, spell.id) === false) return;
  const flies = spell.speed > 0;
  for (let i = 0; i < count; i++) {
    if (flies && impacts[i].target !== caster) launch(cast, impacts[i]);
    else land(cast, impacts[i]);
  }
  for (let i = 0; i < atPlaces.length && caster.exists; i++) runEffects(cast, atPlaces[i]);
  plan.over?.run({ cast });
}

/** Runs all of a spell's effects on its caster, unseen, unchecked and as far as they are supported.
 * @param {Cast} cast */
export function applyQuietly(cast) {
  const impact = newImpact(cast.caster);
  impact.harmful = factsOf(cast.spell).harmful;
  impact.effects = cast.spell.effects.map((_, position) => ({ position, share: 1 }));
  runEffects(cast, impact);
}

behavior("unit", null, {
  timers: {
    /** @param {{ data: { cast: StoredCast, impact: Impact } }} event */
    missile({ data }) {
      const cast = restoreCast(data.cast);
      if (cast) land(cast, data.impact);
    },
  },
});
