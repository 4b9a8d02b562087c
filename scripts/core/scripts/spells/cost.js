/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast, Impact } from "./hooks.js" */

import { CastFailure, Field, Power } from "realmsmith/protocol";
import { isAvoided } from "../combat/damage.js";
import { pauseManaRegeneration } from "../combat/regeneration.js";
import { isPlayer } from "../units/kinds.js";
import { addPower, maxPower, power } from "../units/power.js";
import { levelsGrown } from "./amounts.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { modifyCost } from "./auras/cost.js";
import { castCheck, castPreparing, castReleased } from "./hooks.js";

/** Spell.powerType of a spell that is paid for in health. */
const HEALTH = -2;
/** The share of its cost that some abilities keep if they miss. */
const COST_OF_A_MISS = 0.2;

/** An item pays for its own spell, and a creature pays only with a power that it has.
 * @param {Cast} cast */
function isFree({ caster, spell, triggered, item }) {
  if (triggered || item) return true;
  return !isPlayer(caster) && spell.powerType !== HEALTH && maxPower(caster, spell.powerType) === 0;
}

/** What a unit can pay with. Paying in health never kills.
 * @param {Unit} unit @param {number} type */
export function available(unit, type) {
  return type === HEALTH ? unit.health - 1 : power(unit, type);
}

/** @param {Unit} unit @param {Spell} spell @param {number} cost */
export function pay(unit, spell, cost) {
  if (spell.powerType === HEALTH) unit.health -= cost;
  else addPower(unit, spell.powerType, -cost);
  if (spell.powerType === Power.Mana && !hasAttribute(spell, Attribute.KeepsManaRegeneration))
    pauseManaRegeneration(unit);
}

/** What a spell costs before talents and auras.
 * @param {Unit} caster @param {Spell} spell */
export function baseCost(caster, spell) {
  const { cost, costPerLevel, costPercent } = spell;
  const grown = costPerLevel && costPerLevel * levelsGrown(spell, caster.level);
  const base = costPercent && caster.get(spell.powerType === HEALTH ? Field.baseHealth : Field.baseMana);
  return cost + grown + Math.floor((base * costPercent) / 100);
}

/** @param {Cast} cast @param {Impact[]} impacts */
function isRefunded({ spell, target }, impacts) {
  return (
    hasAttribute(spell, Attribute.RefundOnMiss) && impacts.some((it) => it.target === target && isAvoided(it.outcome))
  );
}

castPreparing.add(({ cast }) => {
  if (isFree(cast)) return;
  const { caster, spell } = cast;
  const takesAll = hasAttribute(spell, Attribute.UsesAllPower);
  cast.cost += takesAll ? available(caster, spell.powerType) : modifyCost(caster, spell, baseCost(caster, spell));
});

castCheck(({ caster, spell, cost }) =>
  cost > 0 && available(caster, spell.powerType) < cost ? CastFailure.NoPower : null,
);

castReleased.add(({ cast, impacts }) => {
  if (cast.cost > 0) pay(cast.caster, cast.spell, isRefunded(cast, impacts) ? cast.cost * COST_OF_A_MISS : cast.cost);
});
