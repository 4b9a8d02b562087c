/** @import { Unit } from "realmsmith/host" */

import { content } from "realmsmith/host";
import { CastFailure, SpellEffect } from "realmsmith/protocol";
import { inCombat } from "../../combat/engagement.js";
import { contactDistance } from "../../combat/reach.js";
import { maskHas } from "../../lib/numbers.js";
import { row } from "../../lib/rows.js";
import { castSpell } from "../../spells/cast.js";
import { castCheck, effects, withEffect } from "../../spells/hooks.js";
import { isPlayer } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { familyOf } from "../families.js";
import { petOf } from "../minions.js";
import { tamedRecordOf } from "../records.js";

/** The happiness of each bite, by how many levels the food may be below the pet. */
const MEALS = [
  { within: 5, happiness: 35_000 },
  { within: 10, happiness: 17_000 },
  { within: 14, happiness: 8000 },
];

/** @param {Unit} pet @param {number} food */
function happinessFrom(pet, food) {
  return MEALS.find(({ within }) => pet.level <= row("item", food).level + within)?.happiness ?? 0;
}

castCheck(({ caster, spell, targetItem }) => {
  const pet = petOf(caster);
  if (!pet || !tamedRecordOf(pet)) return CastFailure.NoPet;
  if (!targetItem?.exists) return CastFailure.BadTargets;
  if (!isAlive(pet)) return CastFailure.TargetsDead;
  if (inCombat(pet)) return CastFailure.AffectingCombat;
  if (caster.distanceTo(pet) > spell.maxRange + contactDistance(caster, pet)) return CastFailure.OutOfRange;
  if (!maskHas(familyOf(pet.entry)?.diet ?? 0, row("item", targetItem.entry).foodType)) return CastFailure.WrongPetFood;
  return happinessFrom(pet, targetItem.entry) > 0 ? null : CastFailure.FoodLowLevel;
}, withEffect(SpellEffect.FeedPet));

effects.add(SpellEffect.FeedPet, ({ self, spell, effect, cast: { targetItem: food } }) => {
  const pet = petOf(self);
  const eating = content.spell(effect.triggerSpell);
  if (!isPlayer(self) || !pet || !food?.exists || !eating) return;
  const { entry } = food;
  if (self.exchange({ reason: "pet food", take: [{ item: food, count: 1 }] }).failure) return;
  castSpell(self, eating, { triggered: true, amounts: [happinessFrom(pet, entry)] });
  const logged = [{ effect: effect.type, items: [entry] }];
  self.broadcast("SMSG_SPELLLOGEXECUTE", { caster: self, spell: spell.clientSpell, effects: logged });
});
