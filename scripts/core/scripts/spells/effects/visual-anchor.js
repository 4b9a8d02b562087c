// Beside effects that do a spell's work, a dummy effect at the caster's feet gives the client a place to draw it at.
/** @import { Spell, SpellEffect as EffectRow } from "realmsmith/content" */
import { SpellEffect } from "realmsmith/protocol";
import { castPreparing, dummyMeaning, withEffect } from "../hooks.js";
import { SpellTarget } from "../targeting.js";

/** @param {Spell} spell @param {EffectRow} effect */
function isAnchor(spell, { type, targetA, script }) {
  if (type !== SpellEffect.Dummy || targetA !== SpellTarget.DestinationAtCaster || script) return false;
  return spell.effects.some((other) => other.type !== SpellEffect.Dummy);
}

dummyMeaning(isAnchor);

castPreparing.add(withEffect(SpellEffect.Dummy), ({ cast }) => {
  const { caster, spell, target, origin } = cast;
  if (!target && spell.effects.some((effect) => isAnchor(spell, effect)))
    cast.destination ??= origin ?? caster.position;
});
