import { AuraType } from "realmsmith/protocol";
import { heal } from "../../combat/healing.js";
import { auraTicks, casterOf } from "../aura-hooks.js";

auraTicks.add(AuraType.PeriodicHeal, ({ self: target, aura, effect, amount, detail: spell }) => {
  const caster = casterOf(aura);
  const ticks = [{ aura: effect.type, amount: heal({ healer: caster, target, amount, spell, periodic: true }) }];
  target.broadcast("SMSG_PERIODICAURALOG", { target, caster, spell: spell.clientSpell, ticks }, caster);
});
