/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Cast, Impact } from "./hooks.js" */

import { CastFailure, Field, Power } from "realmsmith/protocol";
import { isAvoided } from "../combat/damage.js";
import { pauseManaRegeneration } from "../combat/regeneration.js";
import { addPower, maxPower, power } from "../units/power.js";
import { levelsGrown } from "./amounts.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { modifyCost } from "./auras/cost.js";
import { castCheck, castPreparing, castReleased, castsWhere, WILLED } from "./hooks.js";

/** Spell.powerType of a spell that is paid for in health. */
const HEALTH = -2;
/** The share of its cost that some abilities keep if they miss. */
const COST_OF_A_MISS = 0.2;

/** An item pays for its own spell, and a creature pays only with a power that it has.
 * @param {Cast} cast */
function isFree({ caster, spell, plan, item }) {
  if (item) return true;
  return !plan.byPlayer && spell.powerType !== HEALTH && maxPower(caster, spell.powerType) === 0;
}

/** What a unit can pay with. Paying in health never kills.
 * @param {Unit} unit @param {number} type */
export function available(unit, type) {
  return type === HEALTH ? unit.health - 1 : power(unit, type);
}

/** @param {Unit} unit @param {Spell} spell @param {number} cost */
export function pay(unit, spell, cost) {
  const { powerType } = spell;
  if (powerType === HEALTH) unit.health -= cost;
  else addPower(unit, powerType, -cost);
  if (powerType === Power.Mana && !hasAttribute(spell, Attribute.KeepsManaRegeneration)) pauseManaRegeneration(unit);
}

/** What a spell costs before talents and auras.
 * @param {Unit} caster @param {Spell} spell */
export function baseCost(caster, spell) {
  const { cost, costPerLevel, costPercent } = spell;
  const grown = costPerLevel && costPerLevel * levelsGrown(spell, caster.level);
  const base = costPercent && caster.get(spell.powerType === HEALTH ? Field.baseHealth : Field.baseMana);
  return cost + grown + (base && Math.floor((base * costPercent) / 100));
}

/** @param {Cast} cast @param {Impact[]} impacts */
function isRefunded({ spell, target }, impacts) {
  for (let i = 0, count = impacts.length; i < count; i++) {
    if (isAvoided(impacts[i].outcome) && impacts[i].target === target)
      return hasAttribute(spell, Attribute.RefundOnMiss);
  }
  return false;
}

/** @param {Spell} spell */
function takesAll(spell) {
  return hasAttribute(spell, Attribute.UsesAllPower);
}

castPreparing.add(
  castsWhere(
    ({ spell, triggered }) => !triggered && !takesAll(spell) && (spell.cost || spell.costPerLevel || spell.costPercent),
  ),
  ({ cast }) => {
    const { caster, spell } = cast;
    if (!isFree(cast)) cast.cost += modifyCost(caster, spell, baseCost(caster, spell));
  },
);

castPreparing.add(
  castsWhere(({ spell, triggered }) => !triggered && takesAll(spell)),
  ({ cast }) => {
    if (!isFree(cast)) cast.cost += available(cast.caster, cast.spell.powerType);
  },
);

castCheck(
  ({ caster, spell, cost }) => (cost > 0 && available(caster, spell.powerType) < cost ? CastFailure.NoPower : null),
  WILLED,
);

castReleased.add(WILLED, ({ cast, impacts }) => {
  const { cost } = cast;
  if (cost > 0) pay(cast.caster, cast.spell, isRefunded(cast, impacts) ? cost * COST_OF_A_MISS : cost);
});
