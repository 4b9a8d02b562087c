// A character's honour, and the tab that shows it. Days and weeks are closed for each character when it is next online,
// so that no job has to go through them all.
/** @import { Collection, Guid, Player, Unit } from "realmsmith/host" */

import { collection, defineState, events, now, onMessage } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { DAY, SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { teamOf } from "../social/teams.js";
import { Controls, Standing } from "../units/fields.js";
import { findSeen, isPlayer } from "../units/kinds.js";
import { clientRank, pointsAfterWeek, rankAt, weeklyEarning } from "./ranks.js";

/** @typedef {{ kills: number, honor: number }} Tally */
/**
 * @typedef {object} HonorRecord
 * @property {number} day Since the epoch, in UTC: which day `today` is.
 * @property {Tally} today
 * @property {Tally} yesterday
 * @property {Tally} thisWeek
 * @property {Tally} lastWeek
 * @property {Record<Guid, number>} victims How often each was killed today.
 * @property {number} kills In all its life.
 * @property {number} standing Last week's.
 * @property {number} points That decide the rank.
 * @property {number} highestRank
 * @property {number} rankedWeek The first week that has not gone into the points.
 * @property {{ week: number, honor: number }[]} unranked Weeks that qualified, and have not gone into them yet.
 */

const KILLS_TO_QUALIFY = 15;
const DAYS_PER_WEEK = 7;
/** The epoch is a Thursday, and weeks begin on Wednesdays. */
const WEEK_OFFSET = 1;
/** For the last writes of a week to be saved before it is ranked. */
const CLOSING_DELAY = 5 * SECOND;
const LARGEST_COUNT = 0xffff;
const FULL_BAR = 255;
const INSPECTION_RANGE = 10;

/** Null until a character has earned any. */
const honor = defineState("honor", { saved: true, initial: { record: /** @type {HonorRecord | null} */ (null) } });

/** The honour of all who qualified, on a board for each week and side.
 * @type {Collection<{ board: string, honor: number }>} */
const boards = collection("honorBoards", { indexes: ["board", "honor"] });

const today = () => Math.floor(now() / DAY);
const weekOf = (/** @type {number} */ day) => Math.floor((day + WEEK_OFFSET) / DAYS_PER_WEEK);
const nothing = () => ({ kills: 0, honor: 0 });

/** @param {Player} player @param {number} week */
function boardOf(player, week) {
  return `${week} ${teamOf(player)}`;
}

/** From 0 to 14. @param {Player} player */
export function honorRank(player) {
  return rankAt(honor(player).record?.points ?? 0).rank;
}

/** @param {Player} player @param {Guid} victim */
export function killsToday(player, victim) {
  const { record } = honor(player);
  return record?.day === today() ? (record.victims[victim] ?? 0) : 0;
}

/** @param {HonorRecord | null} record */
function tabOf(record) {
  if (!record) return null;
  const count = (/** @type {Tally} */ { kills }) => Math.min(kills, LARGEST_COUNT);
  return {
    highestRank: clientRank(record.highestRank),
    todayKills: count(record.today),
    yesterdayKills: count(record.yesterday),
    thisWeekKills: count(record.thisWeek),
    lastWeekKills: count(record.lastWeek),
    honorableKills: record.kills,
    yesterdayHonor: record.yesterday.honor,
    thisWeekHonor: record.thisWeek.honor,
    lastWeekHonor: record.lastWeek.honor,
    lastWeekStanding: record.standing,
    rankProgress: Math.floor(rankAt(record.points).progress * FULL_BAR),
  };
}

/** @param {Player} player */
function showHonor(player) {
  const tab = tabOf(honor(player).record);
  if (!tab) return;
  const { highestRank, todayKills, rankProgress, ...named } = tab;
  player.set(Field.standing, clientRank(honorRank(player)), Standing.HonorRank);
  player.set(Field.controls, highestRank, Controls.HighestRank);
  player.set(Field.sessionKills, todayKills);
  player.set(Field.honorBar, rankProgress);
  for (const [name, value] of Object.entries(named)) player.set(Field[/** @type {keyof typeof named} */ (name)], value);
}

/** @param {HonorRecord} record */
function closeDays(record) {
  const day = today();
  if (record.day >= day) return;
  const week = weekOf(record.day);
  if (week < weekOf(day)) {
    const { thisWeek } = record;
    if (thisWeek.kills >= KILLS_TO_QUALIFY) record.unranked.push({ week, honor: thisWeek.honor });
    Object.assign(record, { lastWeek: week + 1 === weekOf(day) ? thisWeek : nothing(), thisWeek: nothing() });
  }
  Object.assign(record, {
    yesterday: record.day + 1 === day ? record.today : nothing(),
    today: nothing(),
    victims: {},
    day,
  });
}

/** Takes each closed week into the points. If the player leaves meanwhile, the rest is done when it is back.
 * @param {Player} player @param {HonorRecord} record */
async function rankWeeks(player, record) {
  while (record.rankedWeek < weekOf(record.day)) {
    const week = record.rankedWeek;
    const result = record.unranked.find((other) => other.week === week);
    let [standing, earning] = [0, 0];
    if (result) {
      const board = boardOf(player, week);
      const qualified = await boards.count({ where: { board } });
      standing = 1 + (await boards.count({ where: { board, honor: { from: result.honor + 1 } } }));
      if (!player.exists || record.rankedWeek !== week) return;
      earning = weeklyEarning(standing, Math.max(qualified, standing));
    }
    const points = pointsAfterWeek(record.points, earning, player.level);
    Object.assign(record, { points, standing, rankedWeek: week + 1 });
    record.unranked = record.unranked.filter((other) => other !== result);
    record.highestRank = Math.max(record.highestRank, rankAt(points).rank);
  }
  showHonor(player);
}

/** @param {Player} player */
function awaitMidnight(player) {
  player.after("honorDay", DAY - (now() % DAY) + CLOSING_DELAY);
}

/** @param {Player} player */
function catchUp(player) {
  const { record } = honor(player);
  if (!record) return;
  closeDays(record);
  awaitMidnight(player);
  return rankWeeks(player, record);
}

/** @param {Player} player */
function openRecord(player) {
  const state = honor(player);
  if (!state.record) awaitMidnight(player);
  state.record ??= {
    day: today(),
    today: nothing(),
    yesterday: nothing(),
    thisWeek: nothing(),
    lastWeek: nothing(),
    victims: {},
    kills: 0,
    standing: 0,
    points: 0,
    highestRank: 0,
    rankedWeek: weekOf(today()),
    unranked: [],
  };
  closeDays(state.record);
  return state.record;
}

/** With a victim, it also counts as an honourable kill.
 * @param {Player} player @param {number} amount Whole points. @param {Unit | null} victim */
export function giveHonor(player, amount, victim = null) {
  const record = openRecord(player);
  const kills = victim ? 1 : 0;
  for (const tally of [record.today, record.thisWeek]) {
    tally.kills += kills;
    tally.honor += amount;
  }
  record.kills += kills;
  if (victim) record.victims[victim.guid] = killsToday(player, victim.guid) + 1;
  if (record.thisWeek.kills >= KILLS_TO_QUALIFY) {
    const board = boardOf(player, weekOf(record.day));
    boards.put(`${board} ${player.guid}`, { board, honor: record.thisWeek.honor });
  }
  showHonor(player);
  const rank = isPlayer(victim) ? clientRank(honorRank(victim)) : 0;
  player.send("SMSG_PVP_CREDIT", { honor: amount, victim, rank });
}

onMessage("MSG_INSPECT_HONOR_STATS", ({ player, message }) => {
  const other = findSeen(player, message.player);
  if (!isPlayer(other) || player.distanceTo(other) > INSPECTION_RANGE) return;
  player.send("MSG_INSPECT_HONOR_STATS", { player: other, ...tabOf(honor(other).record) });
});

events.playerEntered.add(({ player }) => catchUp(player));

sessionTimers("player", { honorDay: ({ self }) => catchUp(self) });
