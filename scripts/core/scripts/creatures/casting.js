// How a creature casts what its spell list or its AI rules name.
"use lean";
/** @import { CastOptions, Spell, SpellEffect } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */
import { now } from "realmsmith/host";
import { AuraType, CastFailure, TargetFlags } from "realmsmith/protocol";
import { fight } from "../combat/engagement.js";
import { melee } from "../combat/melee.js";
import { inMeleeRange } from "../combat/reach.js";
import { findAura } from "../spells/aura-readers.js";
import { castSpell, interruptCast, isCasting } from "../spells/cast.js";
import { factsOf } from "../spells/facts.js";
import { control, isHelpless } from "../units/control.js";
import { setStance } from "./chasing.js";
import { mind } from "./mind.js";

const FORCEABLE = [CastFailure.NoPower, CastFailure.OutOfRange, CastFailure.TooClose, CastFailure.LineOfSight];

/** Whether a creature must wait before it casts in this way.
 * @param {Creature} self @param {CastOptions} options */
export function isBusy(self, options) {
  if (options.triggered) return false;
  return isHelpless(self) || mind(self).fleesUntil > 0 || (!options.interrupts && isCasting(self));
}

/** @param {SpellEffect} effect */
function charms({ aura }) {
  return aura === AuraType.ModCharm;
}

/** @param {Creature} self @param {Spell} spell @param {Unit} target @param {CastOptions} options */
function isWorthCasting(self, spell, target, options) {
  if (options.unlessPresent && findAura(target, spell.id)) return false;
  if (options.onlyInMelee && !inMeleeRange(self, target)) return false;
  if (options.notInMelee && inMeleeRange(self, target)) return false;
  if (options.onlyUnreachable && (inMeleeRange(self, target) || !(mind(self).cutOffAt || control(self).rooted)))
    return false;
  // Charming its only foe would end the fight.
  return fight(self).foes.length !== 1 || !spell.effects.some(charms);
}

/** The data often names the caster for a spell that takes its victim, and the other way round.
 * @param {Unit} caster @param {Spell} spell @param {Unit} target */
function aim(caster, spell, target) {
  const wanted = factsOf(spell).aim;
  const { victim } = melee(caster);
  if (wanted === "enemy" && target === caster) return victim;
  return wanted === "friend" && target === victim ? caster : target;
}

/** @param {Creature} self @param {Spell} spell @param {Unit} target @param {CastOptions} options */
function cast(self, spell, target, options) {
  const caster = options.targetCasts ? target : self;
  if (options.interrupts && !options.triggered) interruptCast(caster);
  const destination = spell.targetFlags & TargetFlags.Destination ? target.position : null;
  const terms = {
    target: aim(caster, spell, target),
    destination,
    triggered: options.triggered || options.targetCasts,
  };
  const failure = castSpell(caster, spell, terms);
  if (failure === null) return true;
  return (
    options.forced && FORCEABLE.includes(failure) && castSpell(caster, spell, { ...terms, triggered: true }) === null
  );
}

/** @param {Creature} self @param {Spell} spell @param {Unit | null} target @param {CastOptions} options
 * @returns {boolean} Whether the cast began. */
export function tryCast(self, spell, target, options) {
  if (!target?.exists || isBusy(self, options)) return false;
  const began = isWorthCasting(self, spell, target, options) && cast(self, spell, target, options);
  if (!self.exists) return began;
  // It stays where it is for as long as its main spell works from there, and otherwise closes in.
  if (options.mainRanged) setStance(self, { castsFrom: began ? spell.maxRange : 0 });
  if (began && target !== self) mind(self).cutOffAt &&= now();
  return began;
}
