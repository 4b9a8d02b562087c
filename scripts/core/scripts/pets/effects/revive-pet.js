// A tamed beast is revived beside its master, wherever its corpse is.
import { CastFailure, SpellEffect, TameFailure } from "realmsmith/protocol";
import { clamp } from "../../lib/numbers.js";
import { castCheck, effects, withEffect } from "../../spells/hooks.js";
import { worksAtPlace } from "../../spells/targeting.js";
import { isPlayer } from "../../units/kinds.js";
import { bringOut } from "../presence.js";
import { companionOf } from "../records.js";
import { dismissPet, tameFailure } from "./summon-pet.js";

worksAtPlace(SpellEffect.SummonDeadPet);

castCheck(({ caster }) => {
  const record = companionOf(caster);
  if (!record) return CastFailure.NoPet;
  return record.health > 0 ? tameFailure(caster, TameFailure.NotDead) : null;
}, withEffect(SpellEffect.SummonDeadPet));

effects.add(SpellEffect.SummonDeadPet, ({ self, amount, impact }) => {
  const record = companionOf(self);
  if (!record || !isPlayer(self)) return;
  dismissPet(self);
  record.health = clamp(amount, 1, 100) / 100;
  bringOut(self, record, impact.place ?? undefined);
});
