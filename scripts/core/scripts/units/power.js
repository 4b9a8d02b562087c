/** @import { Unit } from "realmsmith/host" */
import { Field, Power } from "realmsmith/protocol";
import { Identity } from "./fields.js";

/** The fields count rage in tenths. */
export const RAGE_UNIT = 10;

/** @param {Unit} unit */
export function powerType(unit) {
  return unit.get(Field.identity, Identity.PowerType);
}

/** @param {Unit} unit @param {number} type */
export function power(unit, type) {
  return unit.get(Field.power, type);
}

/** @param {Unit} unit @param {number} type */
export function maxPower(unit, type) {
  return unit.get(Field.maxPower, type);
}

/** @param {Unit} unit @param {number} type @param {number} amount */
export function setPower(unit, type, amount) {
  const most = unit.get(Field.maxPower, type);
  unit.set(Field.power, amount >= most ? most : amount > 0 ? Math.round(amount) : 0, type);
}

/** @param {Unit} unit @param {number} type @param {number} amount Negative to take some away. */
export function addPower(unit, type, amount) {
  setPower(unit, type, unit.get(Field.power, type) + amount);
}

/** @param {Unit} unit @param {number} type @param {number} amount */
export function setMaxPower(unit, type, amount) {
  unit.set(Field.maxPower, Math.max(0, Math.floor(amount)), type);
  if (power(unit, type) > amount) setPower(unit, type, amount);
}

/** Sets health and mana to a share of their maximum, and fills energy.
 * @param {Unit} unit */
export function replenish(unit, share = 1) {
  unit.health = Math.ceil(unit.maxHealth * share);
  setPower(unit, Power.Mana, maxPower(unit, Power.Mana) * share);
  setPower(unit, Power.Energy, maxPower(unit, Power.Energy));
}
