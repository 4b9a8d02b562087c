// Aura types that give or take power with each tick.
/** @import { Spell } from "realmsmith/content" */
/** @import { AuraEvent } from "../aura-hooks.js" */

import { AuraType, Power } from "realmsmith/protocol";
import { isAlive } from "../../units/life.js";
import { addPower, maxPower } from "../../units/power.js";
import { AuraInterrupt } from "../attributes.js";
import { auraTicks, casterOf } from "../aura-hooks.js";
import { interruptAuras } from "../aura-interrupts.js";
import { drainPower } from "../effects/drain.js";
import { reportTick } from "../messages.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";
import { hurtByTick } from "./periodic-damage.js";

/** @param {AuraEvent<Spell>} tick @param {number} power @param {number} amount */
function energize(tick, power, amount) {
  if (!isAlive(tick.self) || maxPower(tick.self, power) === 0) return;
  addPower(tick.self, power, amount);
  reportTick(tick, { power, amount });
}

auraTicks.add(AuraType.PeriodicEnergize, (tick) => energize(tick, tick.effect.misc, tick.amount));

auraTicks.add(AuraType.ObsModMana, (tick) => {
  energize(tick, Power.Mana, Math.floor((maxPower(tick.self, Power.Mana) * tick.amount) / 100));
});

auraTicks.add(AuraType.PeriodicManaLeech, (tick) => {
  const { self, aura, effect, detail: spell } = tick;
  const caster = casterOf(aura);
  const amount = drainPower(self, effect.misc, tick.amount);
  const multiplier = modifySpell(caster, spell, SpellMod.Multiple, effect.multiple);
  if (caster && isAlive(caster)) addPower(caster, effect.misc, amount * multiplier);
  reportTick(tick, { power: effect.misc, amount, multiplier });
  if (amount > 0) interruptAuras(self, AuraInterrupt.Damage, spell.id);
});

auraTicks.add(AuraType.PowerBurnMana, (tick) => {
  const burnt = drainPower(tick.self, tick.effect.misc, tick.amount);
  if (burnt > 0) hurtByTick(tick, burnt * tick.effect.multiple, 0);
});
