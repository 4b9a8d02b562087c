// Sweeping Strikes and Blade Flurry repeat a blow on another enemy nearby.
/** @import { Unit } from "realmsmith/host" */
/** @import { ProcEvent } from "../procs.js" */
import { hasFixedAmount } from "../../combat/bonuses.js";
import { canHarm } from "../../combat/engagement.js";
import { piercesArmor } from "../../combat/mitigation.js";
import { inMeleeRange } from "../../combat/reach.js";
import { pick } from "../../lib/random.js";
import { AuraState, hasAuraState } from "../../units/aura-states.js";
import { detectionRange } from "../auras/stealth.js";
import { castProc } from "../auras/trigger-spell.js";
import { procScript } from "../procs.js";

/** By aura, the spell that carries the damage. */
const REPEATS = [
  { aura: 12292, carrier: 12723 },
  { aura: 18765, carrier: 12723 },
  { aura: 13877, carrier: 22482 },
];
const PLAIN_BLOW = 26654;
/** Far enough to find a large body whose edge is within reach. */
const SEARCH = 15;

/** @param {ProcEvent} event */
function bystanders({ self, occasion: { other } }) {
  /** @param {Unit} unit */
  const isOpen = (unit) =>
    unit !== other &&
    canHarm(self, unit) &&
    inMeleeRange(self, unit) &&
    self.distanceTo(unit) < detectionRange(self, unit);
  return self.world.unitsNear(self, SEARCH).filter(isOpen);
}

/** @param {ProcEvent} event */
function canRepeat(event) {
  return event.occasion.amount > 0 && event.occasion.spell?.id !== PLAIN_BLOW && bystanders(event).length > 0;
}

/** A blow that is only for the dying, as Execute is, comes to a plain one on anybody else.
 * @param {ProcEvent} event @param {number} carrier */
function repeat(event, carrier) {
  const { self, occasion } = event;
  const victim = pick(bystanders(event));
  if (!victim) return;
  const spared = occasion.spell?.targetAuraState === AuraState.LowHealth && !hasAuraState(victim, AuraState.LowHealth);
  if (spared) castProc(self, PLAIN_BLOW, victim);
  else castProc(self, carrier, victim, [occasion.amount]);
}

for (const { aura, carrier } of REPEATS) {
  procScript(aura, { when: canRepeat, run: (event) => repeat(event, carrier) });
  hasFixedAmount(carrier);
  piercesArmor(carrier);
}
