import { AuraType } from "realmsmith/protocol";
import { heal } from "../../combat/healing.js";
import { auraTicks, casterOf } from "../aura-hooks.js";
import { reportTick } from "../messages.js";

auraTicks.add(AuraType.PeriodicHeal, (tick) => {
  const { self: target, aura, amount, detail: spell } = tick;
  reportTick(tick, { amount: heal({ healer: casterOf(aura), target, amount, spell, periodic: true }) });
});

auraTicks.add(AuraType.ObsModHealth, (tick) => {
  const { self: target, aura } = tick;
  const amount = (target.maxHealth * tick.amount) / 100;
  reportTick(tick, { amount: heal({ healer: casterOf(aura), target, amount, spell: null, periodic: true }) });
});
