/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Unit } from "realmsmith/host" */
import { hook } from "realmsmith/host";
import { clamp } from "../lib/numbers.js";
import { isAlive } from "../units/life.js";

/** @typedef {{ healer: Unit | null, target: Unit, amount: number, spell: Spell | null, periodic: boolean }} Healing */

/** Handlers may change the amount. @type {Hook<Healing>} */
export const scaleHealing = hook("healing.scale");
/** The amount is what the target gained. @type {Hook<Healing>} */
export const healed = hook("healing.done");

/** @param {Healing} healing @returns {number} The amount with bonuses, whether or not the target needed it all. */
export function heal(healing) {
  const { target } = healing;
  if (!isAlive(target)) return 0;
  scaleHealing.run(healing);
  const offered = Math.max(0, Math.round(healing.amount));
  healing.amount = clamp(offered, 0, target.maxHealth - target.health);
  target.health += healing.amount;
  healed.run(healing);
  return offered;
}
