// From a spell's release until its effects have run.
/** @import { Cast, EffectEvent, Impact } from "./hooks.js" */
/** @import { StoredCast } from "./stored.js" */
/** @import { Point, Unit } from "realmsmith/host" */

import { behaviour, defineState } from "realmsmith/host";
import { isAvoided } from "../combat/damage.js";
import { canHarm, fight } from "../combat/engagement.js";
import { SECOND } from "../lib/time.js";
import { isAlive } from "../units/life.js";
import { rollAmount } from "./amounts.js";
import { factsOf, isHarmful, runStage } from "./facts.js";
import {
  castFinished,
  castReleased,
  effects,
  impactArrived,
  impactFinished,
  impactRolling,
  impactScreening,
  spellEvents,
} from "./hooks.js";
import { reportRelease } from "./messages.js";
import { modifyAmount, modifySpell, SpellMod } from "./spell-modifiers.js";
import { restoreCast, storeCast } from "./stored.js";
import { isForPlace, selectTargets } from "./targeting.js";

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
    ground: null,
    strike: null,
  };
}

/** The caster stands in as the target of what works at a place.
 * @param {Impact[]} impacts @param {Cast} cast @param {number} position @param {Point | null} selected */
function addPlaced(impacts, cast, position, selected) {
  const place = selected ?? cast.destination ?? cast.origin ?? cast.caster.position;
  const last = impacts.at(-1);
  if (last?.place?.x === place.x && last.place.y === place.y) last.effects.push({ position, share: 1 });
  else impacts.push({ ...newImpact(cast.caster), place, effects: [{ position, share: 1 }] });
}

/** One impact for each unit that any effect reaches, and apart from those one for each place that effects work at.
 * @param {Cast} cast */
function findImpacts(cast) {
  /** @type {Impact[]} */
  const impacts = [];
  /** @type {Impact[]} */
  const atPlaces = [];
  const atEnemy = factsOf(cast.spell).aim === "any" && cast.target !== null && canHarm(cast.caster, cast.target);
  for (let position = 0; position < cast.spell.effects.length; position++) {
    const effect = cast.spell.effects[position];
    const { units, objects, place } = selectTargets(cast, effect);
    for (const object of objects) {
      atPlaces.push({ ...newImpact(cast.caster), object, place: object.position, effects: [{ position, share: 1 }] });
    }
    if (isForPlace(effect)) {
      if (objects.length === 0) addPlaced(atPlaces, cast, position, place);
      continue;
    }
    let share = 1;
    for (const target of units) {
      let impact = impacts.find((other) => other.target === target);
      if (!impact) {
        impact = newImpact(target);
        impacts.push(impact);
      }
      impact.effects.push({ position, share });
      impact.place ??= place;
      impact.harmful ||= (isHarmful(effect) && isAlive(target)) || (atEnemy && target === cast.target);
      if (effect.chainTargets > 1)
        share *= modifySpell(cast.caster, cast.spell, SpellMod.ChainMultiplier, effect.chainMultiplier);
    }
  }
  return { impacts, atPlaces };
}

/** @param {EffectEvent} event */
function runEffectHandlers(event) {
  effects.run(event, event.effect.type);
}

/** @param {Cast} cast @param {Impact} impact */
function runEffects(cast, impact) {
  const { caster: self, spell } = cast;
  const { target } = impact;
  const { keys } = factsOf(spell);
  for (const { position, share } of impact.effects) {
    const effect = spell.effects[position];
    // A reload can take an effect from a spell whose missile is in the air.
    if (!effect) continue;
    if (!self.exists || !target.exists) return;
    const rolled = cast.amounts?.[position] ?? rollAmount(spell, effect, self.level, cast.comboPoints);
    const amount = Math.trunc(modifyAmount(self, spell, effect, rolled) * share);
    spellEvents.onEffect.run({ self, target, spell, effect, amount, cast, impact }, keys, runEffectHandlers);
  }
  if (self.exists && target.exists) runStage(impactFinished, { cast, impact });
}

/** @param {Cast} cast @param {Impact} impact */
function land(cast, impact) {
  const { target } = impact;
  if (!cast.caster.exists || !target.exists || (impact.harmful && !isAlive(target))) return;
  runStage(impactArrived, { cast, impact });
  if (impact.outcome === "reflect") return land(cast, { ...impact, target: cast.caster, outcome: "hit" });
  if (isAvoided(impact.outcome)) return;
  runEffects(cast, impact);
  if (!cast.caster.exists || !target.exists) return;
  spellEvents.onHit.run({ self: cast.caster, target, spell: cast.spell }, factsOf(cast.spell).keys);
}

/** @param {Cast} cast @param {Impact} impact */
function launch(cast, impact) {
  const { caster, spell } = cast;
  const flight = (Math.max(SHORTEST_FLIGHT, caster.distanceTo(impact.target)) / spell.speed) * SECOND;
  caster.after(`missile#${missiles(caster).launched++}`, flight, { cast: storeCast(cast), impact });
}

/** @param {Cast} cast */
export function release(cast) {
  const { caster, spell } = cast;
  const { impacts, atPlaces } = findImpacts(cast);
  for (const impact of impacts) {
    if (impact.harmful && fight(impact.target).evading) impact.outcome = "evade";
    else if (runStage(impactScreening, { cast, impact })) impactRolling.run({ cast, impact }, spell.defenseType);
  }
  reportRelease(cast, impacts);
  runStage(castReleased, { cast, impacts });
  if (!spellEvents.onCast.run({ self: caster, target: cast.target, spell }, factsOf(spell).keys)) return;
  for (const impact of impacts) {
    if (spell.speed > 0 && impact.target !== caster) launch(cast, impact);
    else land(cast, impact);
  }
  for (const impact of atPlaces) if (caster.exists) runEffects(cast, impact);
  runStage(castFinished, { cast });
}

/** Runs all of a spell's effects on its caster, unseen, unchecked and as far as they are supported.
 * @param {Cast} cast */
export function applyQuietly(cast) {
  const impact = newImpact(cast.caster);
  impact.harmful = factsOf(cast.spell).harmful;
  impact.effects = cast.spell.effects.map((_, position) => ({ position, share: 1 }));
  runEffects(cast, impact);
}

behaviour("unit", null, {
  timers: {
    /** @param {{ data: { cast: StoredCast, impact: Impact } }} event */
    missile({ data }) {
      const cast = restoreCast(data.cast);
      if (cast) land(cast, data.impact);
    },
  },
});
