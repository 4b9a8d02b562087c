"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { AuraTick, LoggedEffect, Sendable } from "realmsmith/protocol" */
/** @import { AuraEvent } from "./aura-hooks.js" */
/** @import { Outcome } from "../combat/damage.js" */
/** @import { Cast, Impact } from "./hooks.js" */

import { CastFailure, CastFlags, CastStatus, MissReason, TargetFlags } from "realmsmith/protocol";
import { notify } from "../chat/speech.js";
import { isAvoided } from "../combat/damage.js";
import { isPlayer } from "../units/kinds.js";
import { casterOf } from "./aura-hooks.js";

/** @type {Partial<Record<Outcome, number>>} */
const MISS_REASONS = {
  miss: MissReason.Miss,
  resist: MissReason.Resist,
  dodge: MissReason.Dodge,
  parry: MissReason.Parry,
  evade: MissReason.Evade,
  immune: MissReason.Immune,
  reflect: MissReason.Reflect,
};
/** The messages count targets in a byte. */
const MOST_LISTED = 255;

/** @param {Cast} cast */
function describeTargets(cast) {
  const { target, object, targetItem, corpse } = cast;
  if (corpse?.exists) return { flags: TargetFlags.Corpse, corpse };
  if (object?.exists) return { flags: TargetFlags.GameObject, gameObject: object };
  if (targetItem?.exists) return { flags: TargetFlags.Item, item: targetItem };
  if (target?.exists) return { flags: TargetFlags.Unit, unit: target };
  const { destination } = cast;
  return destination ? { flags: TargetFlags.Destination, destination } : { flags: 0 };
}

/** @type {number[]} */
const NO_DETAILS = [];

/** The client names what it lacks from these.
 * @param {Cast} cast @param {number} failure */
function failureDetails({ spell }, failure) {
  if (failure === CastFailure.RequiresSpellFocus) return [spell.focus];
  if (failure === CastFailure.RequiresArea) return [spell.areas[0]?.area ?? 0];
  if (failure !== CastFailure.EquippedItemClass) return NO_DETAILS;
  return [spell.equippedItemClass, spell.equippedItemSubclasses, spell.equippedInventoryTypes];
}

/** @param {Cast} cast @param {number} reason */
export function reportFailure(cast, reason) {
  const { caster, spell } = cast;
  if (cast.triggered || !isPlayer(caster)) return;
  const details = failureDetails(cast, reason);
  caster.send("SMSG_CAST_RESULT", { spell: spell.clientSpell, status: CastStatus.Failure, reason, details });
  if (cast.plan.unsupported) notify(caster, `${spell.name} is not supported on this realm.`);
}

/** @param {Cast} cast @param {number} reason */
export function reportInterruption(cast, reason) {
  reportFailure(cast, reason);
  cast.caster.broadcast("SMSG_SPELL_FAILED_OTHER", { caster: cast.caster, spell: cast.spell.clientSpell });
}

/** @param {Cast} cast */
export function reportStart(cast) {
  const { caster, castTime, ammo = null } = cast;
  const source = cast.item ?? caster;
  const targets = describeTargets(cast);
  const flags = CastFlags.Default | (ammo ? CastFlags.Ammo : 0);
  const start = { source, caster, spell: cast.spell.clientSpell, flags, castTime, targets, ammo };
  caster.broadcast("SMSG_SPELL_START", start, cast.corpse ?? cast.target);
}

/** @param {Cast} cast @param {Impact[]} impacts */
export function reportRelease(cast, impacts) {
  const { caster, ammo = null } = cast;
  const spell = cast.spell.clientSpell;
  if (!cast.triggered && isPlayer(caster)) caster.send("SMSG_CAST_RESULT", { spell, status: CastStatus.Success });
  const hits = [];
  const misses = [];
  for (let i = 0, count = impacts.length; i < count && i < MOST_LISTED; i++) {
    const { target, outcome } = impacts[i];
    if (isAvoided(outcome)) misses.push({ target, reason: MISS_REASONS[outcome], reflected: MissReason.None });
    else hits.push(target);
  }
  const source = cast.item ?? caster;
  const flags = CastFlags.Landed | (ammo ? CastFlags.Ammo : 0);
  const go = { source, caster, spell, flags, hits, misses, targets: describeTargets(cast), ammo };
  caster.broadcast("SMSG_SPELL_GO", go, cast.corpse ?? cast.target);
}

/** @param {Unit | null} caster @param {Unit} target @param {Spell} spell */
export function reportImmunity(caster, target, spell) {
  target.broadcast("SMSG_SPELLORDAMAGE_IMMUNE", { caster, target, spell: spell.clientSpell }, caster);
}

/** Puts what an effect did in the combat log.
 * @param {Cast} cast @param {Unit} target @param {Sendable<LoggedEffect>} logged */
export function reportEffect({ caster, spell }, target, logged) {
  caster.broadcast("SMSG_SPELLLOGEXECUTE", { caster, spell: spell.clientSpell, effects: [logged] }, target);
}

/** Puts an aura's tick in the combat log.
 * @param {AuraEvent<Spell>} tick @param {Sendable<AuraTick>} logged */
export function reportTick({ self: target, aura, effect, detail: spell }, logged) {
  const caster = casterOf(aura);
  const ticks = [{ aura: effect.type, ...logged }];
  target.broadcast("SMSG_PERIODICAURALOG", { target, caster, spell: spell.clientSpell, ticks }, caster);
}
