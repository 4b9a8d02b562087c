// From the wish to cast until the spell is released: checks, the cast time and the wait for the next swing.
"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Player, Unit } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */
/** @import { StoredCast } from "./stored.js" */

import { content, defineState, hook } from "realmsmith/host";
import { CastFailure } from "realmsmith/protocol";
import { templateOf } from "../creatures/template.js";
import { sessionTimers } from "../lib/timers.js";
import { isCreature, isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { castTimeOf } from "./cast-time.js";
import { channel, channelledSpell, endChannel } from "./channels.js";
import { reportFailure, reportInterruption, reportStart } from "./messages.js";
import { planOf } from "./plans.js";
import { release } from "./release.js";
import { restoreCast, storeCast } from "./stored.js";

/** @typedef {Partial<Pick<Cast, "target" | "destination" | "origin" | "object" | "targetItem" | "corpse" | "amounts" | "item" | "triggered">>} CastOptions */
/** "timed" runs its cast time, and "swing" waits for the next swing. @typedef {"timed" | "swing"} Waiting */

/** @type {(unit: Unit) => Record<Waiting, StoredCast | null>} */
export const waitingCasts = defineState("casts", {
  initial: { timed: /** @type {StoredCast | null} */ (null), swing: /** @type {StoredCast | null} */ (null) },
});

/** A player has aimed a valid cast at an item of another's, and the trade takes it over.
 * @type {Hook<{ player: Player, cast: Cast }>} */
export const castOffered = hook("cast.offered");

/** Whether it is busy with a cast time or a channel.
 * @param {Unit} unit */
export function isCasting(unit) {
  return waitingCasts(unit).timed !== null || channel(unit).current !== null;
}

/** The spell whose cast time or channel a unit is busy with, or null.
 * @param {Unit} unit */
export function spellBeingCast(unit) {
  const { timed } = waitingCasts(unit);
  return timed ? content.spell(timed.spell) : channelledSpell(unit);
}

/** @param {Unit} caster @param {Spell} spell @param {CastOptions} options @returns {Cast} */
export function newCast(caster, spell, options) {
  const triggered = options.triggered ?? false;
  const plan = planOf(caster, spell, triggered);
  const { aim } = plan;
  const item = options.item ?? null;
  return {
    caster,
    spell,
    plan,
    target: aim && (options.target ?? (aim === "friend" || aim === "any" ? caster : null)),
    destination: options.destination ?? null,
    object: options.object ?? null,
    targetItem: options.targetItem ?? null,
    item,
    itemEntry: item?.entry ?? 0,
    triggered,
    begun: false,
    cost: 0,
    castTime: triggered ? 0 : castTimeOf(caster, spell),
    comboPoints: 0,
    origin: options.origin,
    corpse: options.corpse,
    amounts: options.amounts,
  };
}

/** Many a quest item's spell does nothing but set off a rule of its target's AI.
 * @param {Cast} cast */
function isAwaited({ spell, target }) {
  if (!isCreature(target) || !target.exists) return false;
  return templateOf(target).ai.some((rule) => rule.event === "hitBySpell" && rule.spell === spell.id);
}

/** @param {Cast} cast @returns {number | null} */
export function findFailure(cast) {
  const { caster: self, spell, plan, target } = cast;
  if (!cast.triggered) {
    // Nobody is cheated when a creature or a trigger does as much of a spell as the rules can.
    if (plan.unsupported && plan.byPlayer && !isAwaited(cast)) return CastFailure.SpellUnavailable;
    if (!isAlive(self) && !hasAttribute(spell, Attribute.WhileDead)) return CastFailure.CasterDead;
  }
  if (target && !target.exists) return CastFailure.BadTargets;
  const { checks, onCheck } = plan;
  for (let i = 0, count = checks.length; i < count; i++) {
    const failure = checks[i](cast);
    if (failure !== null) return failure;
  }
  if (!onCheck) return null;
  const asked = { self, target, spell, failure: null };
  return onCheck.run(asked, spell.id) ? asked.failure : (asked.failure ?? CastFailure.TryAgain);
}

/** @param {Cast} cast */
function begin(cast) {
  const { caster, plan } = cast;
  const { onSwing } = plan;
  if (onSwing) interruptCast(caster, "swing");
  else endChannel(caster);
  cast.begun = true;
  plan.began?.run({ cast });
  reportStart(cast);
  if (onSwing) waitingCasts(caster).swing = storeCast(cast);
  else if (cast.castTime === 0) release(cast);
  else {
    waitingCasts(caster).timed = storeCast(cast);
    caster.after("cast", cast.castTime);
  }
}

/** Casts a spell, or tells a player why not.
 * @param {Unit} caster @param {Spell} spell @param {CastOptions} options
 * @returns {number | null} A CastFailure, or null if the cast began. */
export function castSpell(caster, spell, options = {}) {
  const cast = newCast(caster, spell, options);
  const { plan, triggered } = cast;
  // A player's new cast ends a channel.
  const busy = !triggered && (plan.byPlayer ? waitingCasts(caster).timed !== null : isCasting(caster));
  if (!busy) plan.preparing?.run({ cast });
  const failure = busy ? CastFailure.SpellInProgress : findFailure(cast);
  if (failure !== null) reportFailure(cast, failure);
  else if (triggered) release(cast);
  else if (cast.targetItem && isPlayer(caster) && cast.targetItem.owner !== caster)
    castOffered.run({ player: caster, cast });
  else begin(cast);
  return failure;
}

/** @param {Unit} unit @param {Waiting} waiting */
function takeWaiting(unit, waiting) {
  const casts = waitingCasts(unit);
  const stored = casts[waiting];
  if (!stored) return null;
  casts[waiting] = null;
  if (waiting === "timed") unit.stopTimer("cast");
  return restoreCast(stored);
}

/** @param {Cast} cast @param {number} failure */
function abandon(cast, failure) {
  reportInterruption(cast, failure);
  cast.plan.interrupted?.run({ cast });
}

/** @param {Unit} unit @param {Waiting} waiting */
export function interruptCast(unit, waiting = "timed") {
  const cast = takeWaiting(unit, waiting);
  if (cast) abandon(cast, CastFailure.Interrupted);
  if (waiting === "timed") endChannel(unit);
}

/** Releases a waiting cast if it still passes the checks.
 * @param {Unit} unit @param {Waiting} waiting @returns {boolean} Whether one was released. */
export function finishCast(unit, waiting) {
  const cast = takeWaiting(unit, waiting);
  if (!cast) return false;
  const failure = findFailure(cast);
  if (failure === null) release(cast);
  else abandon(cast, failure);
  return failure === null;
}

sessionTimers("unit", { cast: ({ self }) => finishCast(self, "timed") });
