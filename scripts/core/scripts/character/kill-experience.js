/** @import { Creature } from "realmsmith/host" */
import { killClaimed } from "../combat/claims.js";
import { CreatureRank, CreatureType, templateOf } from "../creatures/template.js";
import { isAlive } from "../units/life.js";
import { giveExperience } from "./levels.js";
import { spendRest } from "./rest.js";

const BASE_EXPERIENCE = 45;
const EXPERIENCE_PER_LEVEL = 5;
const BONUS_PER_LEVEL_ABOVE = 0.05;
const MOST_LEVELS_ABOVE = 4;
const ELITE_MULTIPLIER = 2;
/** By how many share a kill. */
const PARTY_BONUS = [1, 1, 1, 1.166, 1.3, 1.4];
/** Beyond a party's size there is no bonus, and each member takes this much off the whole. */
const RAID_PENALTY = { each: 0.05, least: 0.01 };
/** What is left to the others when the victim is worth nothing to the highest of them. */
const ESCORTED_SHARE = 0.5;
/** Pairs of a level and, from that level on, how many levels below it a victim would be worth nothing. */
const ZERO_GAPS = [
  [60, 17],
  [55, 16],
  [50, 15],
  [45, 14],
  [40, 13],
  [30, 12],
  [20, 11],
  [16, 9],
  [12, 8],
  [10, 7],
  [8, 6],
  [0, 5],
];
const GREY = { gap: 5, lowStep: 10, highLevel: 40, highGap: 1, highStep: 5 };

/** The highest level of victim that is worth nothing.
 * @param {number} level */
export function greyLevel(level) {
  if (level >= GREY.highLevel) return level - GREY.highGap - Math.floor(level / GREY.highStep);
  return level - GREY.gap - Math.floor(level / GREY.lowStep);
}

/** What an ordinary creature is worth to a character who kills it alone.
 * @param {number} level @param {number} victimLevel */
export function killExperience(level, victimLevel) {
  const base = BASE_EXPERIENCE + level * EXPERIENCE_PER_LEVEL;
  const above = victimLevel - level;
  if (above >= 0) return base * (1 + BONUS_PER_LEVEL_ABOVE * Math.min(above, MOST_LEVELS_ABOVE));
  if (victimLevel <= greyLevel(level)) return 0;
  const [, zeroGap] = /** @type {number[]} */ (ZERO_GAPS.find(([from]) => level >= from));
  return base * (1 + above / zeroGap);
}

/** What a creature is worth to somebody of a level who kills it alone.
 * @param {number} level @param {Creature} victim */
export function worthOf(level, victim) {
  const { traits, type, rank, multipliers } = templateOf(victim);
  if (traits.noExperience || type === CreatureType.Critter || type === CreatureType.Totem) return 0;
  const elite = rank === CreatureRank.Normal || rank === CreatureRank.Rare ? 1 : ELITE_MULTIPLIER;
  return killExperience(level, victim.level) * elite * multipliers.experience;
}

// The living share, by their levels, what the victim is worth to the highest of them for whom it is not grey.
killClaimed.add(({ players, victim }) => {
  const living = players.filter(isAlive);
  const earners = living.filter(({ level }) => victim.level > greyLevel(level));
  if (earners.length === 0) return;
  const worth = worthOf(Math.max(...earners.map(({ level }) => level)), victim);
  const rate = PARTY_BONUS[living.length] ?? Math.max(RAID_PENALTY.least, 1 - living.length * RAID_PENALTY.each);
  const bonus = rate * (earners.length < living.length ? ESCORTED_SHARE : 1);
  const perLevel = (worth * bonus) / living.reduce((sum, { level }) => sum + level, 0);
  for (const player of earners) {
    const share = perLevel * player.level;
    giveExperience(player, share, player.sees(victim) ? victim : null, spendRest(player, share));
  }
});
