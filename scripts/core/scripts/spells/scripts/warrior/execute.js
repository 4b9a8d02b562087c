// Execute turns all the rage that is left into damage.
import { Power, SpellEffect } from "realmsmith/protocol";
import { power, setPower } from "../../../units/power.js";
import { dummyMeaning, spellEvents } from "../../hooks.js";
import { dealSpellDamage } from "../../spell-hit.js";

const EXECUTE = 5308;
/** A hidden aura that Execute leaves on the warrior for a second. Nothing in the game asks for it. */
const MARKER = 26651;

spellEvents.onEffect.add(EXECUTE, ({ self, effect, amount, cast, impact }) => {
  if (effect.type !== SpellEffect.Dummy) return;
  const fromRage = power(self, Power.Rage) * effect.chainMultiplier;
  setPower(self, Power.Rage, 0);
  dealSpellDamage(cast, impact, amount + fromRage, 0);
});

dummyMeaning(({ id }) => id === MARKER);
