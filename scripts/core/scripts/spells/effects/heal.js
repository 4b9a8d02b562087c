import { SpellEffect } from "realmsmith/protocol";
import { heal } from "../../combat/healing.js";
import { effects } from "../hooks.js";
import { SPELL_CRIT_MULTIPLIER } from "../outcomes.js";

effects.add(SpellEffect.Heal, ({ self: caster, target, spell, amount, impact }) => {
  const critical = impact.outcome === "critical";
  const rolled = critical ? amount * SPELL_CRIT_MULTIPLIER : amount;
  const offered = heal({ healer: caster, target, amount: rolled, spell, periodic: false });
  target.broadcast(
    "SMSG_SPELLHEALLOG",
    { target, caster, spell: spell.clientSpell, amount: offered, critical },
    caster,
  );
});
