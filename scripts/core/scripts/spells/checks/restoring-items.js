// A potion is not wasted on one who needs nothing that it gives.
/** @import { SpellEffect as EffectRow } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { CastFailure, SpellEffect } from "realmsmith/protocol";
import { maxPower, power } from "../../units/power.js";
import { castCheck, castsWhere } from "../hooks.js";
import { SpellTarget } from "../targeting.js";

/** @param {Unit} unit @param {EffectRow} effect @returns {number | null} */
function whyUseless(unit, { type, misc }) {
  if (type === SpellEffect.Heal) return unit.health === unit.maxHealth ? CastFailure.AlreadyAtFullHealth : null;
  if (type !== SpellEffect.Energize) return null;
  return power(unit, misc) === maxPower(unit, misc) ? CastFailure.AlreadyAtFullPower : null;
}

const RESTORING = castsWhere(
  ({ spell, byPlayer }) =>
    byPlayer && spell.effects.every(({ type }) => type === SpellEffect.Heal || type === SpellEffect.Energize),
);

castCheck(({ caster, spell, item, target }) => {
  if (!item) return null;
  const reasons = spell.effects.map((effect) =>
    effect.targetA === SpellTarget.Pet ? null : whyUseless(target ?? caster, effect),
  );
  return reasons.includes(null) ? null : (reasons[0] ?? null);
}, RESTORING);
