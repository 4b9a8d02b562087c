import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { castSpell } from "../cast.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.TriggerSpell, ({ self, target, effect }) => {
  const spell = content.spell(effect.triggerSpell);
  if (spell) castSpell(self, spell, { target, triggered: true });
});
