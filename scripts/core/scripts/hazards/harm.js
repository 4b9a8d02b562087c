// Damage that comes from the surroundings, with nobody to blame.
/** @import { Unit } from "realmsmith/host" */
/** @import { Hit } from "../combat/damage.js" */
import { Hazard, SpellEffect, SpellSchool } from "realmsmith/protocol";
import { deliver, hitLanded, newHit } from "../combat/damage.js";
import { effects } from "../spells/hooks.js";
import { isPlayer } from "../units/kinds.js";

/** @typedef {Hit & { hazard: number }} HazardHit */

/** @param {Unit} unit @param {number} hazard A Hazard. @param {number} amount */
export function harm(unit, hazard, amount) {
  const school = hazard === Hazard.Lava || hazard === Hazard.Fire ? SpellSchool.Fire : SpellSchool.Physical;
  deliver(Object.assign(newHit("hazard", null, unit, amount, school), { hazard }));
}

hitLanded.add("hazard", (hit) => {
  const { target, amount, absorbed, resisted } = hit;
  const { hazard } = /** @type {HazardHit} */ (/** @type {Hit} */ (hit));
  if (amount + absorbed + resisted === 0) return;
  target.broadcast("SMSG_ENVIRONMENTAL_DAMAGE_LOG", { victim: target, hazard, amount, absorbed, resisted });
});

// What a campfire does to whoever stands in it.
effects.add(SpellEffect.EnvironmentalDamage, ({ target, amount }) => {
  if (isPlayer(target)) harm(target, Hazard.Fire, amount);
});
