/** @import { Unit } from "realmsmith/host" */
import { CastFailure } from "realmsmith/protocol";
import { aurasOn, removeAura } from "../../aura.js";
import { spellEvents } from "../../hooks.js";

const CONFLAGRATE = 17962;
const IMMOLATE = 348;

/** @param {Unit} caster @param {Unit | null} target */
function ownImmolate(caster, target) {
  return target && aurasOn(target).find((aura) => aura.firstRank === IMMOLATE && aura.caster === caster);
}

spellEvents.onCheck.add(CONFLAGRATE, (event) => {
  if (!ownImmolate(event.self, event.target)) event.failure = CastFailure.TargetAuraState;
});

spellEvents.onHit.add(CONFLAGRATE, ({ self, target }) => {
  const aura = ownImmolate(self, target);
  if (aura) removeAura(target, aura, "spent");
});
