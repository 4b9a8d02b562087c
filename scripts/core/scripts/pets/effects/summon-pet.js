// Calling a tamed beast, summoning a demon, and the pets that nobody keeps: a creature's, or one that comes for a time.
/** @import { Spell } from "realmsmith/content" */
/** @import { Player, Unit } from "realmsmith/host" */
/** @import { Cast, EffectEvent } from "../../spells/hooks.js" */

import { content } from "realmsmith/host";
import { CastFailure, SpellEffect, TameFailure } from "realmsmith/protocol";
import { Attribute, hasAttribute } from "../../spells/attributes.js";
import { castCheck, effects, withEffect } from "../../spells/hooks.js";
import { worksAtPlace } from "../../spells/targeting.js";
import { isPlayer } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { petSpot } from "../following.js";
import { dismiss, minionsAs, petOf, summonMinion } from "../minions.js";
import { firstName } from "../naming.js";
import { bringOut } from "../presence.js";
import { addRecord, companionOf, recordsOf } from "../records.js";
import { levelBelow, limitStay, summonEffect } from "../summoning.js";

/** Says why a beast cannot be tamed, called or revived.
 * @param {Unit} caster @param {number} reason A TameFailure. */
export function tameFailure(caster, reason) {
  if (isPlayer(caster)) caster.send("SMSG_PET_TAME_FAILURE", { reason });
  return CastFailure.DontReport;
}

/** Why a caster cannot take on another pet or charm, if it cannot.
 * @param {Cast} cast */
export function checkVacancy({ caster, spell }) {
  if (minionsAs(caster, "charmed").length > 0) return CastFailure.AlreadyHaveCharm;
  const pet = petOf(caster);
  return pet && isAlive(pet) && !hasAttribute(spell, Attribute.DismissesPet) ? CastFailure.AlreadyHaveSummon : null;
}

/** @param {Unit} master */
export function dismissPet(master) {
  const pet = petOf(master);
  if (pet) dismiss(pet);
}

/** A demon is the same one each time, and comes back whole.
 * @param {Player} player @param {number} entry @param {Spell} spell */
function demonOf(player, entry, spell) {
  const known = recordsOf(player).find((record) => record.entry === entry && !record.tamed);
  const record = known ?? addRecord(player, entry, firstName(entry), {});
  return Object.assign(record, { summonedBy: spell.id, health: 1, power: 1, auras: [] });
}

/** @param {EffectEvent} event */
function summonUnkept(event) {
  const { self, spell, effect, impact } = event;
  dismissPet(self);
  const level = isPlayer(self) ? self.level : levelBelow(event);
  const pet = summonMinion(self, effect.misc, impact.place ?? petSpot(self), { role: "pet", spell, level });
  limitStay(pet, event);
}

summonEffect(SpellEffect.Summon, summonUnkept);

worksAtPlace(SpellEffect.SummonPet);
effects.add(SpellEffect.SummonPet, (event) => {
  const {
    self,
    spell,
    effect: { misc: entry },
  } = event;
  if (entry && !content.creature(entry)) return;
  if (!isPlayer(self)) return entry && summonUnkept(event);
  dismissPet(self);
  const record = entry ? demonOf(self, entry, spell) : companionOf(self);
  if (record) bringOut(self, record);
});

castCheck(checkVacancy, withEffect(SpellEffect.Summon));

castCheck((cast) => {
  const { caster, spell } = cast;
  if (!isPlayer(caster)) return minionsAs(caster, "pet").some(isAlive) ? CastFailure.AlreadyHaveSummon : null;
  const calls = spell.effects.some(({ type, misc }) => type === SpellEffect.SummonPet && misc === 0);
  const record = calls ? companionOf(caster) : null;
  if (calls && !record) return tameFailure(caster, TameFailure.NoPetAvailable);
  return record?.health === 0 ? tameFailure(caster, TameFailure.Dead) : checkVacancy(cast);
}, withEffect(SpellEffect.SummonPet));
