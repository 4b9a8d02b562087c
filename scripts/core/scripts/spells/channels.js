// A channelled spell is released at once, and what it has put on others lasts while its caster keeps it up.
/** @import { Spell } from "realmsmith/content" */
/** @import { DynamicObject, Hook, Unit } from "realmsmith/host" */
/** @import { Cast, Impact } from "./hooks.js" */

import { content, defineState, hook } from "realmsmith/host";
import { AuraType, Field, SpellEffect } from "realmsmith/protocol";
import { isAvoided } from "../combat/damage.js";
import { SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { isPlayer } from "../units/kinds.js";
import { masterOf } from "../units/masters.js";
import { removeEntity } from "../units/removal.js";
import { durationOf } from "./amounts.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { removeAuras } from "./aura.js";
import { auraRemoved, casterOf } from "./aura-hooks.js";
import { available, pay } from "./cost.js";
import { castReleased, castsWhere, dummyMeaning } from "./hooks.js";
import { modifySpell, SpellMod } from "./spell-modifiers.js";

/**
 * @typedef {object} Channel
 * @property {number} spell
 * @property {Unit | null} target
 * @property {Unit[]} reached
 * @property {DynamicObject | null} ground
 * @property {number} duration
 * @property {number} pushbacks
 */

/** A target can get this much further away than a channel could begin at. */
const RANGE_TOLERANCE = 4 / 3;
const RANGE_LEEWAY = 5;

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
  if (spell.costPerSecond > 0 || (target && target !== caster)) caster.every("channelUpkeep", SECOND);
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
  caster.stopTimer("channelUpkeep");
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

/** Whether a channel can go on for another second, which is then paid for.
 * @param {Unit} caster @param {Spell} spell @param {Unit | null} target */
function keepUp(caster, spell, target) {
  const range = modifySpell(caster, spell, SpellMod.Range, spell.maxRange) * RANGE_TOLERANCE + RANGE_LEEWAY;
  const steered = target?.exists && masterOf(target) === caster;
  if (target && !steered && (!target.exists || caster.distanceTo(target) > range)) return false;
  const cost = isPlayer(caster) ? spell.costPerSecond + spell.costPerSecondPerLevel * caster.level : 0;
  if (cost === 0) return true;
  if (available(caster, spell.powerType) < cost) return false;
  pay(caster, spell, cost);
  return true;
}

// A channel's dummy aura ties it to its caster or its target: when the aura goes, the channel ends.
dummyMeaning((spell, effect) => {
  const worksOtherwise = spell.effects.some(({ aura, type }) => aura !== AuraType.Dummy && type !== SpellEffect.Dummy);
  return effect.aura === AuraType.Dummy && hasAttribute(spell, Attribute.Channeled) && worksOtherwise;
});

castReleased.add(
  castsWhere(({ spell }) => hasAttribute(spell, Attribute.Channeled)),
  ({ cast, impacts }) => startChannel(cast, impacts),
);

auraRemoved.add(({ unit, aura, reason }) => {
  const caster = casterOf(aura);
  const current = caster && channel(caster).current;
  if (!caster || current?.spell !== aura.spell || (unit !== current.target && unit !== caster) || aura.lent) return;
  endChannel(caster, reason === "expired");
});

sessionTimers("unit", {
  channelUpkeep({ self }) {
    const spell = channelledSpell(self);
    if (!spell || !keepUp(self, spell, channel(self).current?.target ?? null)) endChannel(self);
  },
  // Once more, so that the last tick of its auras, which is due in this instant, finds the channel still there.
  channel: ({ self, data: due }) => (due ? endChannel(self, true) : self.after("channel", 0, true)),
});
