// Spell effects that start a script, from the caster to what the spell is aimed at.
/** @import { EffectEvent } from "../spells/hooks.js" */
import { content } from "realmsmith/host";
import { GameObjectType, SpellEffect } from "realmsmith/protocol";
import { nearest } from "../lib/geometry.js";
import { dummyMeaning, effects } from "../spells/hooks.js";
import { scriptGap, startScript } from "./run.js";

/** No spell focus reaches farther. */
const FOCUS_SEARCH = 100;

/** @param {EffectEvent} event */
function focusOf({ self, spell: { focus } }) {
  const objects = focus ? self.world.entitiesNear(self, FOCUS_SEARCH).filter(({ kind }) => kind === "gameObject") : [];
  const fitting = objects.filter(({ entry }) => {
    const template = content.gameObject(entry);
    return template?.type === GameObjectType.SpellFocus && template.focus === focus;
  });
  return nearest(self, fitting, (object) => object);
}

for (const type of [SpellEffect.Dummy, SpellEffect.ScriptEffect, SpellEffect.TriggerSpell]) {
  effects.add(type, ({ self, target, effect, impact }) => startScript(effect.script, self, impact.object ?? target));
}

effects.add(SpellEffect.SendEvent, (event) => {
  startScript(event.effect.script, event.self, focusOf(event) ?? event.impact.object ?? event.target);
});

dummyMeaning((_, { script }) => script !== 0 && !scriptGap(script));
