// Taking harmful auras from a friend, or helpful ones from an enemy.
/** @import { SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura } from "../aura-hooks.js" */
import { CastFailure, DispelType, SpellEffect } from "realmsmith/protocol";
import { canHarm } from "../../combat/engagement.js";
import { chance, pick } from "../../lib/random.js";
import { row } from "../../lib/rows.js";
import { aurasOn, removeAura, removeStack } from "../aura.js";
import { casterOf } from "../aura-hooks.js";
import { hasMechanic } from "../diminishing.js";
import { castCheck, effects, withEffect } from "../hooks.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";

const ORDINARY = [DispelType.Magic, DispelType.Curse, DispelType.Disease, DispelType.Poison];

/** @param {Unit} caster @param {Unit} target @param {EffectRow} effect */
function dispellable(caster, target, { misc }) {
  const types = misc === DispelType.All || misc < 0 ? ORDINARY : [misc];
  const friendly = !canHarm(caster, target);
  return aurasOn(target).filter((aura) => {
    const { dispel } = row("spell", aura.spell);
    return !aura.passive && types.includes(dispel) && (aura.harmful === friendly || !ORDINARY.includes(dispel));
  });
}

/** @param {Aura} aura */
function holdsFast(aura) {
  return chance(modifySpell(casterOf(aura), row("spell", aura.spell), SpellMod.DispelResistance, 0));
}

castCheck(({ caster, spell, target, triggered }) => {
  if (triggered || !target || !spell.effects.every(({ type, radius }) => type === SpellEffect.Dispel && radius === 0))
    return null;
  return spell.effects.some((effect) => dispellable(caster, target, effect).length > 0)
    ? null
    : CastFailure.NothingToDispel;
}, withEffect(SpellEffect.Dispel));

effects.add(SpellEffect.Dispel, ({ self: caster, target, effect, amount }) => {
  /** @type {{ removed: number[], held: number[] }} */
  const { removed, held } = { removed: [], held: [] };
  const left = dispellable(caster, target, effect);
  for (let tries = Math.max(1, amount); tries > 0 && left.length > 0; tries--) {
    const aura = pick(left);
    const holds = holdsFast(aura);
    (holds ? held : removed).push(row("spell", aura.spell).clientSpell);
    if (holds || aura.stacks === 1) left.splice(left.indexOf(aura), 1);
    if (!holds) removeStack(target, aura, "dispelled");
  }
  if (removed.length > 0) target.broadcast("SMSG_SPELLDISPELLOG", { target, caster, spells: removed }, caster);
  if (held.length > 0) target.broadcast("SMSG_DISPEL_FAILED", { target, caster, spells: held }, caster);
});

effects.add(SpellEffect.DispelMechanic, ({ target, effect }) => removeMechanic(target, effect.misc));

/** Takes off every aura that has a Mechanic.
 * @param {Unit} unit @param {number} mechanic */
function removeMechanic(unit, mechanic) {
  for (const aura of aurasOn(unit)) {
    if (!aura.passive && hasMechanic(row("spell", aura.spell), mechanic)) removeAura(unit, aura, "dispelled");
  }
}
