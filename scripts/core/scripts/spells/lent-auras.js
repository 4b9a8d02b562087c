// An aura that a unit has only while it stands within an area: of a party aura, or of a spell on the ground.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { AuraTerms } from "./aura.js" */
import { isUnit } from "../units/kinds.js";
import { departing } from "../units/removal.js";
import { aurasOn, placeAura, removeAura, removeAuras } from "./aura.js";

/** @typedef {{ unit: Unit, aura: number }} Loan */

/** @param {Loan} loan */
function auraOf({ unit, aura: id }) {
  return unit.exists ? aurasOn(unit).find((aura) => aura.id === id) : undefined;
}

/** @param {Loan} loan */
export function recall(loan) {
  const aura = auraOf(loan);
  if (aura) removeAura(loan.unit, aura, "removed");
}

/** Takes the aura from those who have left an area and gives it to those who have come.
 * @param {Loan[]} loans @param {Unit[]} inside @param {Spell} spell @param {AuraTerms} terms @returns {Loan[]} */
export function lend(loans, inside, spell, terms) {
  for (const loan of loans) if (!inside.includes(loan.unit)) recall(loan);
  const kept = loans.filter(auraOf);
  for (const unit of inside) {
    if (kept.some((loan) => loan.unit === unit)) continue;
    const hasIt = aurasOn(unit).some(
      (aura) => aura.spell === spell.id && (terms.harmful ? aura.lent && aura.caster === terms.caster : true),
    );
    const effects = terms.effects.map((effect) => ({ ...effect }));
    const aura = hasIt ? null : placeAura(unit, spell, { ...terms, effects, lent: true });
    if (aura) kept.push({ unit, aura: aura.id });
  }
  return kept;
}

departing.add(({ entity }) => {
  if (isUnit(entity)) removeAuras(entity, "removed", (aura) => aura.lent);
});
