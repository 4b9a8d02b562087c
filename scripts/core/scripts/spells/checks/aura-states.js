import { CastFailure } from "realmsmith/protocol";
import { combatEnded } from "../../combat/engagement.js";
import { AuraState, hasAuraState, setAuraState } from "../../units/aura-states.js";
import { isPlayer } from "../../units/kinds.js";
import { castCheck } from "../hooks.js";

// A creature's AI says when it may answer a dodge or a parry.
castCheck(({ caster, target, spell: { casterAuraState, targetAuraState }, triggered }) => {
  if (triggered) return null;
  if (casterAuraState && isPlayer(caster) && !hasAuraState(caster, casterAuraState)) return CastFailure.CasterAuraState;
  return targetAuraState && target && !hasAuraState(target, targetAuraState) ? CastFailure.TargetAuraState : null;
});

combatEnded.add("creature", ({ unit }) => setAuraState(unit, AuraState.LowHealth, false));
