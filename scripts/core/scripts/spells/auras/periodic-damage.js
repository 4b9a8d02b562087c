// Aura types that take health with each tick.
/** @import { Spell } from "realmsmith/content" */
/** @import { AuraEvent } from "../aura-hooks.js" */

import { AuraType } from "realmsmith/protocol";
import { deliver, newHit } from "../../combat/damage.js";
import { auraTicks, casterOf } from "../aura-hooks.js";
import { tickCoefficient } from "../coefficients.js";
import { feed } from "../effects/drain.js";

/** @param {AuraEvent<Spell>} tick @param {number} amount @param {number} coefficient */
export function hurtByTick({ self, aura, detail: spell }, amount, coefficient) {
  const hit = newHit("periodic", casterOf(aura), self, amount, spell.school, spell);
  hit.coefficient = coefficient;
  deliver(hit);
}

auraTicks.add(AuraType.PeriodicDamage, (tick) =>
  hurtByTick(tick, tick.amount, tickCoefficient(tick.detail, tick.effect.period)),
);

auraTicks.add(AuraType.PeriodicDamagePercent, (tick) => hurtByTick(tick, (tick.self.maxHealth * tick.amount) / 100, 0));

for (const type of [AuraType.PeriodicLeech, AuraType.PeriodicHealthFunnel]) {
  auraTicks.add(type, (tick) => {
    const { self, aura, effect, amount, detail: spell } = tick;
    const before = self.health;
    hurtByTick(tick, amount, tickCoefficient(spell, effect.period));
    const caster = casterOf(aura);
    if (caster) feed(caster, spell, before - self.health, effect.multiple);
  });
}
