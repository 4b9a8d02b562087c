import { content } from "realmsmith/host";
import { CastFailure, SpellEffect } from "realmsmith/protocol";
import { isPlayer } from "../../units/kinds.js";
import { knowsSpell, learnSpell } from "../book.js";
import { castCheck, effects, withEffect } from "../hooks.js";

// A recipe or a tome is not wasted on one who knows all that is in it.
castCheck(({ caster, spell, item }) => {
  if (!item || !isPlayer(caster)) return null;
  const lessons = spell.effects.filter(({ type }) => type === SpellEffect.LearnSpell);
  return lessons.every(({ triggerSpell }) => knowsSpell(caster, triggerSpell)) ? CastFailure.SpellLearned : null;
}, withEffect(SpellEffect.LearnSpell));

effects.add(SpellEffect.LearnSpell, ({ target, effect }) => {
  const spell = content.spell(effect.triggerSpell);
  if (spell && isPlayer(target)) learnSpell(target, spell);
});
