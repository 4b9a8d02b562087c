import { AuraType } from "realmsmith/protocol";
import { deliver, newHit } from "../../combat/damage.js";
import { tickCoefficient } from "../amounts.js";
import { auraTicks, casterOf } from "../aura-hooks.js";

auraTicks.add(AuraType.PeriodicDamage, ({ self, aura, effect, amount, detail: spell }) => {
  const hit = newHit("periodic", casterOf(aura), self, amount, spell.school, spell);
  hit.coefficient = tickCoefficient(spell, effect.period);
  deliver(hit);
});
