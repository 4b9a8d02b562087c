import { AuraType } from "realmsmith/protocol";
import { addPower } from "../../units/power.js";
import { auraTicks, casterOf } from "../aura-hooks.js";

auraTicks.add(AuraType.PeriodicEnergize, ({ self: target, aura, effect, amount, detail: spell }) => {
  const caster = casterOf(aura);
  addPower(target, effect.misc, amount);
  const ticks = [{ aura: effect.type, power: effect.misc, amount }];
  target.broadcast("SMSG_PERIODICAURALOG", { target, caster, spell: spell.clientSpell, ticks }, caster);
});
