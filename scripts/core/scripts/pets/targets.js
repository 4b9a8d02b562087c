// The target types of a master's spells for its pet, and of a minion's for its master.
import { CastFailure } from "realmsmith/protocol";
import { summonerOf } from "../creatures/summons.js";
import { castCheck, castPreparing, withTarget } from "../spells/hooks.js";
import { SpellTarget, targetType } from "../spells/targeting.js";
import { isUnit } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { masterOf } from "../units/masters.js";
import { commandedBy } from "./minions.js";

targetType(SpellTarget.Pet, {}, ({ cast, units }) => {
  const pet = commandedBy(cast.caster);
  if (pet) units.push(pet);
});

targetType(SpellTarget.Master, {}, ({ cast, units }) => {
  const master = masterOf(cast.caster) ?? summonerOf(cast.caster);
  if (isUnit(master)) units.push(master);
});

// As the cast's target, the pet must be in range and in sight, and a channel is drawn to it.
castPreparing.add(withTarget(SpellTarget.Pet), ({ cast }) => {
  if (cast.spell.maxRange > 0) cast.target ??= commandedBy(cast.caster);
});

castCheck(({ caster }) => {
  const pet = commandedBy(caster);
  if (!pet) return CastFailure.NoPet;
  return isAlive(pet) ? null : CastFailure.TargetsDead;
}, withTarget(SpellTarget.Pet));
