// The arithmetic of honour: what a kill is worth, and how a week's standing becomes a rank.
import { killExperience } from "../character/kill-experience.js";

const HIGHEST_RANK = 14;
/** Clients count four dishonoured ranks before the first. */
const RANKS_BELOW = 4;
const SECOND_RANK_POINTS = 2000;
const POINTS_PER_RANK = 5000;
const KILL_HONOR = 188.3;
const GROWTH_PER_RANK = 0.05331;
/** Each kill of one victim in a day is worth this much less. */
const REPEAT_PENALTY = 0.1;
/** Pairs of a level and the share of a kill's honour that is earned from it on. */
const LEVEL_SHARES = [
  [60, 1],
  [50, 0.9545],
  [40, 0.5707],
  [30, 0.3434],
  [20, 0.207],
  [0, 0.1212],
];
/** Pairs of the share of a side that did better in a week, and the points that this earns. */
const EARNINGS = [
  [0, 13_000],
  [0.003, 12_000],
  [0.008, 11_000],
  [0.02, 10_000],
  [0.035, 9000],
  [0.06, 8000],
  [0.1, 7000],
  [0.159, 6000],
  [0.228, 5000],
  [0.327, 4000],
  [0.436, 3000],
  [0.566, 2000],
  [0.697, 1000],
  [0.845, 400],
  [1, 0],
];
/** Pairs of a level and the most points that it may have. */
const CEILINGS = [
  [29, 6500],
  [30, 7150],
  [35, 12_025],
  [39, 17_225],
  [43, 23_725],
  [52, 44_200],
  [60, 65_000],
];
const WEEKLY_DECAY = 0.2;
const GREATEST_LOSS = 2500;

/** Reads between the points of a curve, which is flat beyond its ends.
 * @param {number[][]} curve @param {number} x */
function along(curve, x) {
  const next = curve.findIndex(([at]) => at >= x);
  if (next <= 0) return curve[next === 0 ? 0 : curve.length - 1][1];
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/** The honour for killing somebody alone.
 * @param {number} level @param {{ level: number, rank: number }} victim @param {number} earlierKills Of it, today. */
export function killHonor(level, victim, earlierKills) {
  const [, share] = /** @type {number[]} */ (LEVEL_SHARES.find(([from]) => level >= from));
  const challenge = killExperience(level, victim.level) / killExperience(level, level);
  const freshness = Math.max(0, 1 - earlierKills * REPEAT_PENALTY);
  return KILL_HONOR * Math.exp(GROWTH_PER_RANK * victim.rank) * share * challenge * freshness;
}

/** What a week earns the one who stands at a place, counted from 1, among those of its side who qualified.
 * @param {number} standing @param {number} qualified */
export function weeklyEarning(standing, qualified) {
  return along(EARNINGS, (standing - 1) / qualified);
}

/** @param {number} points @param {number} earning @param {number} level */
export function pointsAfterWeek(points, earning, level) {
  const change = earning - Math.round(points * WEEKLY_DECAY);
  const softened = change < 0 ? Math.max(change / 2, -GREATEST_LOSS) : change;
  return Math.min(points + softened, along(CEILINGS, level));
}

/** The rank from 0 to 14, and how much of the way to the next has been gone.
 * @param {number} points */
export function rankAt(points) {
  if (points < SECOND_RANK_POINTS) return { rank: points > 0 ? 1 : 0, progress: points / SECOND_RANK_POINTS };
  const rank = Math.min(HIGHEST_RANK, Math.floor(points / POINTS_PER_RANK) + 2);
  const [from, to] = [Math.max(SECOND_RANK_POINTS, (rank - 2) * POINTS_PER_RANK), (rank - 1) * POINTS_PER_RANK];
  return { rank, progress: Math.min(1, (points - from) / (to - from)) };
}

/** The number by which clients, items and conditions know a rank.
 * @param {number} rank */
export function clientRank(rank) {
  return rank > 0 ? rank + RANKS_BELOW : 0;
}
