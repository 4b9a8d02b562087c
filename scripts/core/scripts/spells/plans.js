// Which checks and handlers a cast meets, worked out once for each spell and each way of casting it.
/** @import { Spell, SpellEffect } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { CastKind } from "./hooks.js" */
import { Attribute, hasAttribute } from "./attributes.js";
import { factsOf, isHarmful } from "./facts.js";
import {
  castBegan,
  castChecks,
  castFilters,
  castFinished,
  castInterrupted,
  castPreparing,
  castReleased,
  impactArrived,
  impactFinished,
  impactRolling,
  impactScreening,
  spellEvents,
  withAura,
  withEffect,
  withTarget,
} from "./hooks.js";
import { isForPlace, selectorOf } from "./targeting.js";

/** A stage with no handler for the cast is null. @typedef {ReturnType<typeof makePlan>} CastPlan */

/** @type {Map<number, CastPlan>} */
const plans = new Map();

/** @param {CastKind} kind */
function keysOf(kind) {
  const ofEffects = kind.spell.effects.flatMap(({ type, aura, targetA }) => [
    withEffect(type),
    withAura(aura),
    withTarget(targetA),
  ]);
  const passed = castFilters.filter(({ test }) => test(kind)).map(({ key }) => key);
  return [kind.byPlayer ? "player" : "creature", ...new Set(ofEffects), ...passed];
}

/** @param {SpellEffect} effect */
function planEffect(effect) {
  return { effect, select: selectorOf(effect), forPlace: isForPlace(effect), harmful: isHarmful(effect) };
}

/** @param {CastKind} kind */
function makePlan(kind) {
  const { spell, byPlayer } = kind;
  const { aim, unsupported, keys: scripts } = factsOf(spell);
  const keys = keysOf(kind);
  return {
    byPlayer,
    aim,
    unsupported,
    onSwing: hasAttribute(spell, Attribute.NextSwing),
    effects: spell.effects.map(planEffect),
    checks: castChecks.filter(({ key }) => !key || keys.includes(key)).map(({ check }) => check),
    preparing: castPreparing.only(keys),
    began: castBegan.only(keys),
    interrupted: castInterrupted.only(keys),
    screening: impactScreening.only(keys),
    screeningKeys: keys.filter((key) => impactScreening.has(key)),
    rolling: impactRolling.only([spell.defenseType, ...keys]),
    released: castReleased.only(keys),
    arrived: impactArrived.only(keys),
    finished: impactFinished.only(keys),
    over: castFinished.only(keys),
    onCheck: spellEvents.onCheck.only(scripts),
    onCast: spellEvents.onCast.only(scripts),
    onEffect: spellEvents.onEffect.only(scripts),
    onHit: spellEvents.onHit.only(scripts),
  };
}

/** Not while modules load: it asks what they have registered.
 * @param {Unit} caster @param {Spell} spell @param {boolean} triggered @returns {CastPlan} */
export function planOf(caster, spell, triggered) {
  const byPlayer = caster.kind === "player";
  const key = spell.id * 4 + (byPlayer ? 2 : 0) + (triggered ? 1 : 0);
  let plan = plans.get(key);
  if (!plan) {
    plan = makePlan({ spell, byPlayer, triggered });
    plans.set(key, plan);
  }
  return plan;
}
