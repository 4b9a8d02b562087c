import { content } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { isPlayer } from "../../units/kinds.js";
import { learnSpell } from "../book.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.LearnSpell, ({ target, effect }) => {
  const spell = content.spell(effect.triggerSpell);
  if (spell && isPlayer(target)) learnSpell(target, spell);
});
