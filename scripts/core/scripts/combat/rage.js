/** @import { Player, Unit } from "realmsmith/host" */
/** @import { Hit } from "./damage.js" */
import { Power } from "realmsmith/protocol";
import { addPower, powerType, RAGE_UNIT } from "../units/power.js";
import { sheet } from "../units/stats.js";

const RAGE_FOR_DEALING = 7.5;
const RAGE_FOR_TAKING = 2.5;
/** A swing that is dodged or parried earns this share of what it would have. */
const TURNED_SHARE = 0.75;
/** The damage that earns those amounts, as a polynomial of the level. */
const CONVERSION = { square: 0.0091107836, linear: 3.225598133, constant: 4.2652911 };

/** @param {Unit} unit @param {number} damage @param {number} rate */
function gainRage(unit, damage, rate) {
  const { level } = unit;
  const conversion = CONVERSION.square * level * level + CONVERSION.linear * level + CONVERSION.constant;
  addPower(unit, Power.Rage, (damage / conversion) * rate * RAGE_UNIT);
}

/** @param {Player} player @param {number} damage */
export function rageFromWound(player, damage) {
  if (powerType(player) !== Power.Rage) return;
  gainRage(player, damage, RAGE_FOR_TAKING * (sheet(player).modifiers.factor.rageRegeneration ?? 1));
}

/** @param {Player} player @param {Hit} swing */
export function rageFromSwing(player, swing) {
  if (powerType(player) !== Power.Rage) return;
  const { outcome } = swing;
  const weapon = outcome === "dodge" || outcome === "parry" ? sheet(player).weapons[swing.hand] : null;
  gainRage(player, weapon ? ((weapon.min + weapon.max) / 2) * TURNED_SHARE : swing.amount, RAGE_FOR_DEALING);
}
