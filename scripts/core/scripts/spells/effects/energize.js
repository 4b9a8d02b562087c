import { SpellEffect } from "realmsmith/protocol";
import { isAlive } from "../../units/life.js";
import { addPower, maxPower } from "../../units/power.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.Energize, ({ self: caster, target, spell, effect: { misc: power }, amount }) => {
  if (!isAlive(target) || amount <= 0 || maxPower(target, power) === 0) return;
  addPower(target, power, amount);
  target.broadcast("SMSG_SPELLENERGIZELOG", { target, caster, spell: spell.clientSpell, power, amount }, caster);
});
