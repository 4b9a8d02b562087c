import { CastFailure } from "realmsmith/protocol";
import { combatEnded } from "../../combat/engagement.js";
import { AuraState, hasAuraState, setAuraState } from "../../units/aura-states.js";
import { isPlayer } from "../../units/kinds.js";
import { castCheck, castsWhere } from "../hooks.js";

const NEEDING_STATES = castsWhere(
  ({ spell, triggered }) => !triggered && (spell.casterAuraState || spell.targetAuraState),
);

// A creature's AI says when it may answer a dodge or a parry.
castCheck(({ caster, target, spell: { casterAuraState, targetAuraState } }) => {
  if (casterAuraState && isPlayer(caster) && !hasAuraState(caster, casterAuraState)) return CastFailure.CasterAuraState;
  return targetAuraState && target && !hasAuraState(target, targetAuraState) ? CastFailure.TargetAuraState : null;
}, NEEDING_STATES);

combatEnded.add("creature", ({ unit }) => setAuraState(unit, AuraState.LowHealth, false));
