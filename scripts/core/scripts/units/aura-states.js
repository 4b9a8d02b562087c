// The passing states that some spells need of their caster or their target, and that light those spells' buttons.
/** @import { Unit } from "realmsmith/host" */
import { Field } from "realmsmith/protocol";

/** The client's numbers, as in Spell.casterAuraState and Spell.targetAuraState. */
export const AuraState = Object.freeze({ Defense: 1, LowHealth: 2, Berserking: 3, Judgement: 5, HunterParry: 7 });

const LOW_HEALTH = 0.2;
const LOW_HEALTH_BIT = 1 << (AuraState.LowHealth - 1);

/** @param {Unit} unit */
function hasLowHealth(unit) {
  return unit.health < unit.maxHealth * LOW_HEALTH;
}

/** @param {Unit} unit @param {number} state @param {boolean} on */
export function setAuraState(unit, state, on) {
  unit.setFlag(Field.auraState, 1 << (state - 1), on);
}

/** @param {Unit} unit @param {number} state */
export function hasAuraState(unit, state) {
  return state === AuraState.LowHealth ? hasLowHealth(unit) : (unit.get(Field.auraState) & (1 << (state - 1))) !== 0;
}

/** Tells clients whether a unit's health is low. Call it after changing the health.
 * @param {Unit} unit */
export function showHealthState(unit) {
  unit.setFlag(Field.auraState, LOW_HEALTH_BIT, unit.health < unit.maxHealth * LOW_HEALTH);
}
