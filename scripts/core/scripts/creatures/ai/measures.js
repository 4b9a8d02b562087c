// What several events test.
/** @import { AIRule, Range } from "realmsmith/content" */
/** @import { Creature, Unit } from "realmsmith/host" */
import { melee } from "../../combat/melee.js";
import { findAura } from "../../spells/aura-readers.js";
import { isAlive } from "../../units/life.js";
import { maxPower, power } from "../../units/power.js";

/** @param {Range} span @param {number} value */
export function isWithin(span, value) {
  return value <= span.max && value >= span.min;
}

/** @param {Unit} unit @param {AIRule} rule */
export function hasHealth(unit, rule) {
  return isWithin(rule.percent, Math.floor((100 * unit.health) / unit.maxHealth));
}

/** False for a unit that has no such power.
 * @param {Unit} unit @param {AIRule} rule @param {number} type */
export function hasPower(unit, rule, type) {
  return isWithin(rule.percent, Math.floor((100 * power(unit, type)) / maxPower(unit, type)));
}

/** @param {Unit} unit @param {AIRule} rule */
export function hasStacks(unit, rule) {
  return (findAura(unit, rule.spell)?.stacks ?? 0) >= Math.max(1, rule.stacks);
}

/** Makes an event of something that holds of the creature's victim, who is then the invoker.
 * @param {(victim: Unit, rule: AIRule, self: Creature) => boolean} holds @returns {import("./registry.js").AiEvent} */
export function ofVictim(holds) {
  return {
    watched: "fighting",
    test(self, rule) {
      const { victim } = melee(self);
      return victim !== null && isAlive(victim) && holds(victim, rule, self) && victim;
    },
  };
}

/** For a rule that names the other creature of its event, or 0 for any.
 * @param {AIRule} rule @param {{ entry: number } | null | undefined} other */
export function isAbout(rule, other) {
  return rule.creature === 0 || rule.creature === other?.entry;
}
