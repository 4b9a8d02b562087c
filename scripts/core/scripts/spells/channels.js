// A channelled spell is released at once, and what it has put on others lasts while its caster keeps it up.
/** @import { DynamicObject, Hook, Unit } from "realmsmith/host" */
/** @import { Cast, Impact } from "./hooks.js" */
import { content, defineState, hook } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { isAvoided } from "../combat/damage.js";
import { sessionTimers } from "../lib/timers.js";
import { isPlayer } from "../units/kinds.js";
import { removeEntity } from "../units/removal.js";
import { durationOf } from "./amounts.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { removeAuras } from "./aura.js";
import { auraRemoved, casterOf } from "./aura-hooks.js";
import { castReleased } from "./hooks.js";

/**
 * @typedef {object} Channel
 * @property {number} spell
 * @property {Unit | null} target
 * @property {Unit[]} reached
 * @property {DynamicObject | null} ground
 * @property {number} duration
 * @property {number} pushbacks
 */

export const channel = defineState("channel", { initial: { current: /** @type {Channel | null} */ (null) } });

/** Keyed by the spell. @type {Hook<{ self: Unit, channel: Channel }>} */
export const channelStarted = hook("channel.started");
/** Keyed by the spell. `completed` is false if it was broken off. @type {Hook<{ self: Unit, channel: Channel, completed: boolean }>} */
export const channelEnded = hook("channel.ended");

/** @param {Unit} unit */
export function isChannelling(unit) {
  return channel(unit).current !== null;
}

/** @param {Cast} cast @param {Impact[]} impacts */
function startChannel({ caster, spell, target }, impacts) {
  const duration = durationOf(spell);
  if (duration === 0 || impacts.some((impact) => impact.target === target && isAvoided(impact.outcome))) return;
  endChannel(caster);
  const reached = impacts.map((impact) => impact.target);
  const current = { spell: spell.id, target, reached, ground: null, duration, pushbacks: 0 };
  channel(caster).current = current;
  caster.set(Field.channelSpell, spell.clientSpell);
  caster.setGuid(Field.channelTarget, target);
  if (isPlayer(caster)) caster.send("MSG_CHANNEL_START", { spell: spell.clientSpell, duration });
  if (duration > 0) caster.after("channel", duration);
  channelStarted.run({ self: caster, channel: current }, spell.id);
}

/** @param {Unit} caster @param {Channel} ended */
function withdraw(caster, { spell, reached, ground }) {
  if (ground?.exists) removeEntity(ground);
  for (const unit of reached) {
    if (unit.exists) removeAuras(unit, "interrupted", (aura) => aura.spell === spell && aura.caster === caster);
  }
}

/** @param {Unit} caster */
export function endChannel(caster, completed = false) {
  const { current } = channel(caster);
  if (!current) return;
  channel(caster).current = null;
  caster.stopTimer("channel");
  caster.set(Field.channelSpell, 0);
  caster.setGuid(Field.channelTarget, null);
  if (isPlayer(caster)) caster.send("MSG_CHANNEL_UPDATE", { remaining: 0 });
  // At its full length its auras run out in this same instant, after their last tick.
  if (!completed || current.pushbacks > 0) withdraw(caster, current);
  channelEnded.run({ self: caster, channel: current, completed }, current.spell);
}

/** The spell that a unit is channelling, or null.
 * @param {Unit} unit */
export function channelledSpell(unit) {
  const { current } = channel(unit);
  return current && content.spell(current.spell);
}

/** Whom a unit's channel is aimed at, or null.
 * @param {Unit} unit */
export function channelTarget(unit) {
  const target = channel(unit).current?.target;
  return target?.exists ? target : null;
}

castReleased.add(({ cast, impacts }) => {
  if (hasAttribute(cast.spell, Attribute.Channeled)) startChannel(cast, impacts);
});

auraRemoved.add(({ unit, aura, reason }) => {
  const caster = casterOf(aura);
  const current = caster && channel(caster).current;
  if (!caster || current?.spell !== aura.spell || unit !== (current.target ?? caster)) return;
  endChannel(caster, reason === "expired");
});

sessionTimers("unit", {
  // Once more, so that the last tick of its auras, which is due in this instant, finds the channel still there.
  channel: ({ self, data: due }) => (due ? endChannel(self, true) : self.after("channel", 0, true)),
});
