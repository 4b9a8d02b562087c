import { CastFailure } from "realmsmith/protocol";
import { inCombat } from "../../combat/engagement.js";
import { control } from "../../units/control.js";
import { isPlayer } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { isStanding } from "../../units/posture.js";
import { Attribute, hasAttribute } from "../attributes.js";
import { castCheck } from "../hooks.js";

castCheck(({ caster, spell, triggered }) => {
  if (triggered) return null;
  if (!isAlive(caster) && !hasAttribute(spell, Attribute.WhileDead)) return CastFailure.CasterDead;
  if (control(caster).stunned) return CastFailure.Stunned;
  if (!isPlayer(caster)) return null;
  if (!isStanding(caster) && !hasAttribute(spell, Attribute.WhileSitting)) return CastFailure.NotStanding;
  return inCombat(caster) && hasAttribute(spell, Attribute.NotInCombat) ? CastFailure.AffectingCombat : null;
});
