/** @import { Unit } from "realmsmith/host" */
/** @import { Cast } from "./hooks.js" */
import { abilityTable, rollOutcome } from "../combat/attack-table.js";
import { clamp } from "../lib/numbers.js";
import { chance } from "../lib/random.js";
import { Hand, sheet } from "../units/stats.js";
import { Attribute, DefenseType, hasAttribute } from "./attributes.js";
import { impactRolling } from "./hooks.js";

const BASE_RESIST = 4;
/** Each level that a target is above the caster adds 1 percent, and each beyond these adds far more. */
const CLOSE_LEVELS = 2;
const RESIST_PER_FURTHER_LEVEL = 11;
const LEAST_RESIST = 1;
const MOST_RESIST = 99;
export const SPELL_CRIT_MULTIPLIER = 1.5;

/** @param {Unit} caster @param {Unit} target */
function resistChance(caster, target) {
  const gap = target.level - caster.level;
  const further = Math.max(0, gap - CLOSE_LEVELS);
  return clamp(BASE_RESIST + gap - further + further * RESIST_PER_FURTHER_LEVEL, LEAST_RESIST, MOST_RESIST);
}

/** @param {Cast} cast */
function mayCrit(cast) {
  return !hasAttribute(cast.spell, Attribute.CannotCrit);
}

impactRolling.add(DefenseType.Magic, ({ cast, impact }) => {
  if (impact.harmful && chance(resistChance(cast.caster, impact.target))) impact.outcome = "resist";
  else if (mayCrit(cast) && chance(sheet(cast.caster).spellCrit)) impact.outcome = "critical";
});

impactRolling.add(DefenseType.Melee, ({ cast, impact }) => {
  const weapon = sheet(cast.caster).weapons[Hand.Main];
  if (!impact.harmful || !weapon) return;
  const table = abilityTable(cast.caster, impact.target, weapon);
  if (hasAttribute(cast.spell, Attribute.NoActiveDefense)) Object.assign(table, { dodge: 0, parry: 0, block: 0 });
  if (!mayCrit(cast)) table.critical = 0;
  impact.outcome = rollOutcome(table);
});
