/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Unit } from "realmsmith/host" */

import { hook } from "realmsmith/host";
import { clamp } from "../lib/numbers.js";
import { showHealthState } from "../units/aura-states.js";
import { isAlive } from "../units/life.js";

/**
 * @typedef {object} Healing
 * @property {Unit | null} healer
 * @property {Unit} target
 * @property {number} amount
 * @property {Spell | null} spell
 * @property {boolean} periodic
 * @property {number} [coefficient] The share of flat bonuses that it gains, if that is not the spell's own.
 * @property {number} [multiplier] What a critical strike does to the amount and the bonuses.
 */

/** Handlers may change the amount. @type {Hook<Healing>} */
export const scaleHealing = hook("healing.scale");
/** The amount is what the target gained. @type {Hook<Healing>} */
export const healed = hook("healing.done");

/** @param {Healing} healing @returns {number} The amount with bonuses, whether or not the target needed it all. */
export function heal(healing) {
  const { target } = healing;
  if (!isAlive(target)) return 0;
  scaleHealing.run(healing);
  const offered = Math.max(0, Math.round(healing.amount * (healing.multiplier ?? 1)));
  healing.amount = clamp(offered, 0, target.maxHealth - target.health);
  target.health += healing.amount;
  showHealthState(target);
  healed.run(healing);
  return offered;
}
