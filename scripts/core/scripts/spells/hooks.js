// The stages of a cast, in order. A system joins in by adding a handler.
// A hook with a `cast` is keyed, unless it says otherwise, by the caster's kind and by withEffect, withAura, withTarget
// and castsWhere.
/** @import { Spell, SpellEffect } from "realmsmith/content" */
/** @import { Entity, GameObject, Hook, Item, Point, Unit } from "realmsmith/host" */
/** @import { Outcome } from "../combat/damage.js" */
/** @import { AuraEffect } from "./aura-hooks.js" */
/** @import { CastPlan } from "./plans.js" */
import { hook } from "realmsmith/host";

/**
 * @typedef {object} Cast Plain data apart from `spell` and `plan`, so that it can wait in state.
 * @property {Unit} caster
 * @property {Spell} spell
 * @property {CastPlan} plan
 * @property {Unit | null} target The unit that it is aimed at, if it needs one.
 * @property {Point | null} destination
 * @property {Point} [origin] Stands for the place of the caster, as a trap does for its owner.
 * @property {GameObject | null} object The game object that it is aimed at.
 * @property {Item | null} targetItem The item that it is aimed at: the caster's, or one in the trade window.
 * @property {Entity} [corpse] Where `target` lies, if that is a ghost.
 * @property {readonly (number | null)[]} [amounts] In place of the rolled ones, by position in spell.effects.
 * @property {Item | null} item The item that casts it.
 * @property {number} itemEntry Its entry, which outlasts an item that the cast uses up.
 * @property {boolean} triggered Instant, free and exempt from the caster's checks.
 * @property {boolean} begun It has passed the checks once, and now they are asked again at its end.
 * @property {number} cost
 * @property {number} castTime
 * @property {number} [pushbacks] How often damage has delayed it.
 * @property {number} comboPoints
 * @property {{ display: number, inventoryType: number }} [ammo] What a shot is seen to send flying.
 * @property {boolean} [fromProc] A proc cast it.
 * @property {number[]} [modifiedBy] The auras whose spell modifiers it uses.
 */
/**
 * @typedef {object} Impact What a cast does to one target. Plain data, so that it can fly with a missile.
 * @property {Unit} target
 * @property {{ position: number, share: number }[]} effects Places in spell.effects; a chain weakens the share.
 * @property {Point | null} place Where its target types point, if they name a place.
 * @property {GameObject | null} object The game object that they name. The caster then stands in as `target`.
 * @property {boolean} harmful
 * @property {Outcome} outcome
 * @property {{ amount: number, absorbed: number }} [result] The damage or healing so far, once it has hit.
 * @property {AuraEffect[]} aura What its effects have gathered for one aura.
 * @property {{ radius: number, harmful: boolean, effects: AuraEffect[] }} [ground] And for one spell on the ground.
 * @property {{ bonus: number, share: number, normalized: boolean }} [strike] And for one blow with a weapon.
 */
/** @typedef {{ self: Unit, target: Unit, spell: Spell, effect: SpellEffect, amount: number, cast: Cast, impact: Impact }} EffectEvent */

/** Handlers set the cost, the cast time and the like. @type {Hook<{ cast: Cast }>} */
export const castPreparing = hook("cast.preparing");
/** It passed the checks and is not triggered. @type {Hook<{ cast: Cast }>} */
export const castBegan = hook("cast.began");
/** It began and will not be released. @type {Hook<{ cast: Cast }>} */
export const castInterrupted = hook("cast.interrupted");
/** Before any roll. Cancel, with an outcome such as "immune", to settle it. @type {Hook<{ cast: Cast, impact: Impact }>} */
export const impactScreening = hook("cast.screening");
/** Decides an impact's outcome. Keyed by DefenseType too. @type {Hook<{ cast: Cast, impact: Impact }>} */
export const impactRolling = hook("cast.rolling");
/** It has left the caster, who now pays for it. @type {Hook<{ cast: Cast, impacts: Impact[] }>} */
export const castReleased = hook("cast.released");
/** It reaches a target, hit or miss. @type {Hook<{ cast: Cast, impact: Impact }>} */
export const impactArrived = hook("cast.arrived");
/** One effect on one target. Keyed by SpellEffect; an effect is supported if it has a handler. @type {Hook<EffectEvent>} */
export const effects = hook("cast.effect");
/** Every effect of a hit has run. @type {Hook<{ cast: Cast, impact: Impact }>} */
export const impactFinished = hook("cast.finished");
/** It has reached its targets, or its missiles are on their way. @type {Hook<{ cast: Cast }>} */
export const castFinished = hook("cast.over");

/** What scripts of single spells hear, keyed by the spell and by its first rank. `self` is the caster. */
export const spellEvents = {
  /** The rules would allow the cast. Set `failure` to a CastFailure to refuse it. Asked again when a cast time ends.
   * @type {Hook<{ self: Unit, target: Unit | null, spell: Spell, failure: number | null }>} */
  onCheck: hook("spell.onCheck"),
  /** It is released and paid for. Cancelling keeps it from reaching anyone.
   * @type {Hook<{ self: Unit, target: Unit | null, spell: Spell }>} */
  onCast: hook("spell.onCast"),
  /** One effect is about to work on one target. Change `amount`, or cancel to skip the effect.
   * @type {Hook<EffectEvent>} */
  onEffect: hook("spell.onEffect"),
  /** All its effects have worked on `target`.
   * @type {Hook<{ self: Unit, target: Unit, spell: Spell }>} */
  onHit: hook("spell.onHit"),
};

/** The key of the spells that have an effect.
 * @param {number} type A SpellEffect. */
export function withEffect(type) {
  return `effect ${type}`;
}

/** The key of the spells that apply an aura type.
 * @param {number} type An AuraType. */
export function withAura(type) {
  return `aura ${type}`;
}

/** The key of the spells that have a target type.
 * @param {number} type A SpellTarget. */
export function withTarget(type) {
  return `target ${type}`;
}

/** What is the same each time that a spell is cast in one way. @typedef {{ spell: Spell, byPlayer: boolean, triggered: boolean }} CastKind */

/** @type {{ key: string, test: (kind: CastKind) => unknown }[]} */
export const castFilters = [];

/** The key of the casts that pass a test. That is asked once for each spell, and no other cast then pays for the handler.
 * @param {(kind: CastKind) => unknown} test */
export function castsWhere(test) {
  const key = `filter ${castFilters.length}`;
  castFilters.push({ key, test });
  return key;
}

/** The key of the casts that are not triggered. */
export const WILLED = castsWhere(({ triggered }) => !triggered);
export const WILLED_BY_PLAYER = castsWhere(({ byPlayer, triggered }) => byPlayer && !triggered);

/** @typedef {(cast: Cast) => number | null} Check */

/** @type {{ key?: string, check: Check }[]} */
export const castChecks = [];

/** Adds a condition of casting, which is asked after those added before it.
 * @param {Check} check Returns a CastFailure, or null to let the cast pass. @param {string} [key] As in a stage. */
export function castCheck(check, key) {
  castChecks.push({ key, check });
}

/** @type {((spell: Spell, effect: SpellEffect) => unknown)[]} */
export const dummyMeanings = [];

/** Declares that a system gives some dummy and script effects, or dummy auras, their meaning, so that they are supported.
 * @param {(spell: Spell, effect: SpellEffect) => unknown} handles */
export function dummyMeaning(handles) {
  dummyMeanings.push(handles);
}
