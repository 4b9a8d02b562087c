// The share of a caster's spell power that a spell gains, where its row leaves that to the rules.
/** @import { Spell } from "realmsmith/content" */
import { AuraType, SpellEffect } from "realmsmith/protocol";
import { clamp } from "../lib/numbers.js";
import { SECOND } from "../lib/time.js";
import { Attribute, hasAttribute } from "./attributes.js";
import { traitsOf } from "./traits.js";

/** A cast this long, or an aura this long, gains the whole bonus. */
const FULL_CAST_TIME = 3.5 * SECOND;
const FULL_DURATION = 15 * SECOND;
const SHORTEST_CAST_TIME = 1.5 * SECOND;
const LONGEST_CAST_TIME = 7 * SECOND;
const AREA_SHARE = 0.5;
const LEECH_SHARE = 0.5;
/** What is left for each further thing that a spell does. @type {Record<number, number>} */
const SIDE_EFFECT_SHARES = {
  [AuraType.Dummy]: 0.95,
  [AuraType.ModDecreaseSpeed]: 0.95,
  [AuraType.ModConfuse]: 0.9025,
  [AuraType.ModStun]: 0.9025,
  [AuraType.ModRoot]: 0.9025,
};
/** A rank that is learned below this level loses a share for each level. */
const LOW_RANK = { level: 20, lossPerLevel: 0.0375 };

/** `overTime` is for all ticks together. @type {Map<number, { direct: number, overTime: number }>} */
const cache = new Map();

/** @param {number} time */
function shareOfCast(time) {
  return clamp(time, SHORTEST_CAST_TIME, LONGEST_CAST_TIME) / FULL_CAST_TIME;
}

/** @param {Spell} spell */
function penaltiesOf(spell) {
  let left = traitsOf(spell).area ? AREA_SHARE : 1;
  for (const { type, aura } of spell.effects) {
    const leeches = type === SpellEffect.HealthLeech || aura === AuraType.PeriodicLeech;
    left *= leeches ? LEECH_SHARE : (SIDE_EFFECT_SHARES[aura] ?? 1);
  }
  const levelsLow = spell.level > 0 ? Math.max(0, LOW_RANK.level - spell.level) : 0;
  return left * (1 - levelsLow * LOW_RANK.lossPerLevel);
}

/** A spell that works both at once and over time divides the bonus by what each part would get alone.
 * @param {Spell} spell */
function usualShares(spell) {
  let shares = cache.get(spell.id);
  if (shares) return shares;
  const channelled = hasAttribute(spell, Attribute.Channeled);
  const direct = shareOfCast(channelled ? spell.duration : spell.castTime);
  const overTime = channelled ? direct : Math.max(0, spell.duration) / FULL_DURATION;
  const { damages, period } = traitsOf(spell);
  const both = period > 0 && (damages || spell.effects.some(({ type }) => type === SpellEffect.Heal));
  const whole = both ? direct + overTime : 0;
  const left = penaltiesOf(spell);
  shares = {
    direct: direct * left * (both ? direct / whole : 1),
    overTime: overTime * left * (both ? overTime / whole : 1),
  };
  cache.set(spell.id, shares);
  return shares;
}

/** The share of flat bonuses that a spell's direct damage or healing gains.
 * @param {Spell} spell */
export function directCoefficient(spell) {
  const { direct } = spell.coefficients;
  return direct >= 0 ? direct : usualShares(spell).direct;
}

/** The share that each of its ticks gains.
 * @param {Spell} spell @param {number} period */
export function tickCoefficient(spell, period) {
  const { periodic } = spell.coefficients;
  if (periodic >= 0) return periodic;
  return spell.duration > 0 ? (usualShares(spell).overTime * period) / spell.duration : period / FULL_DURATION;
}
