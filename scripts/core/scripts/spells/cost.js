/** @import { Cast } from "./hooks.js" */

import { CastFailure, Field, Power } from "realmsmith/protocol";
import { pauseManaRegeneration } from "../combat/regeneration.js";
import { isPlayer } from "../units/kinds.js";
import { addPower, maxPower, power } from "../units/power.js";
import { levelsGrown } from "./amounts.js";
import { modifyCost } from "./auras/cost.js";
import { castCheck, castPreparing, castReleased } from "./hooks.js";

/** Spell.powerType of a spell that is paid for in health. */
const HEALTH = -2;

/** An item pays for its own spell, and a creature pays only with a power that it has.
 * @param {Cast} cast */
function isFree({ caster, spell, triggered, item }) {
  if (triggered || item) return true;
  return !isPlayer(caster) && spell.powerType !== HEALTH && maxPower(caster, spell.powerType) === 0;
}

castPreparing.add(({ cast }) => {
  if (isFree(cast)) return;
  const { caster, spell } = cast;
  const base = caster.get(spell.powerType === HEALTH ? Field.baseHealth : Field.baseMana);
  const grown = spell.costPerLevel * levelsGrown(spell, caster.level);
  cast.cost += modifyCost(caster, spell, spell.cost + grown + Math.floor((base * spell.costPercent) / 100));
});

castCheck(({ caster, spell, cost }) => {
  if (cost === 0) return null;
  const available = spell.powerType === HEALTH ? caster.health - 1 : power(caster, spell.powerType);
  return available < cost ? CastFailure.NoPower : null;
});

castReleased.add(({ cast: { caster, spell, cost } }) => {
  if (cost === 0) return;
  if (spell.powerType === HEALTH) caster.health -= cost;
  else addPower(caster, spell.powerType, -cost);
  if (spell.powerType === Power.Mana) pauseManaRegeneration(caster);
});
