// Spell effects that start a script, from the caster to what the spell is aimed at.
import { SpellEffect } from "realmsmith/protocol";
import { findFocus } from "../objects/types/spell-focus.js";
import { dummyMeaning, effects } from "../spells/hooks.js";
import { scriptGap, startScript } from "./run.js";

for (const type of [SpellEffect.Dummy, SpellEffect.ScriptEffect, SpellEffect.TriggerSpell]) {
  effects.add(type, ({ self, target, effect, impact }) => startScript(effect.script, self, impact.object ?? target));
}

effects.add(SpellEffect.SendEvent, ({ self, target, spell, effect, impact }) => {
  const focus = spell.focus ? findFocus(self, spell.focus) : null;
  startScript(effect.script, self, focus ?? impact.object ?? target);
});

dummyMeaning((_, { script }) => script !== 0 && !scriptGap(script));
