import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { castSpell } from "../cast.js";
import { factsOf } from "../facts.js";
import { effects } from "../hooks.js";
import { worksAtPlace } from "../targeting.js";

effects.add(SpellEffect.TriggerSpell, ({ self, target, effect, cast }) => {
  const spell = content.spell(effect.triggerSpell);
  if (!spell) return;
  // An effect on the caster can trigger a spell that is for its enemy.
  const meant = target === self && factsOf(spell).aim === "enemy" ? cast.target : target;
  castSpell(self, spell, { target: meant, destination: cast.destination, triggered: true });
});

worksAtPlace(SpellEffect.TriggerMissile);

effects.add(SpellEffect.TriggerMissile, ({ self, effect, cast, impact }) => {
  const spell = content.spell(effect.triggerSpell);
  if (spell) castSpell(self, spell, { target: cast.target, destination: impact.place, triggered: true });
});
