// Talent points, and the talents that they buy.
/** @import { Talent } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content, defineState, onMessage } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { levelChanged, restoring } from "../character/lifecycle.js";
import { forgetSpell, knowsSpell, learnSpell } from "../spells/book.js";

const LAST_LEVEL_WITHOUT_POINTS = 9;
const POINTS_PER_TIER = 5;

export const talents = defineState("talents", {
  saved: true,
  initial: {
    /** By talent, the points in it. */
    points: /** @type {Record<number, number>} */ ({}),
    /** The trained ranks of talents that were reset. They come back with the talent, so nobody pays for them twice. */
    shelved: /** @type {number[]} */ ([]),
  },
});

/** The talents that a character has, leaving out any whose row is gone.
 * @param {Player} player */
function learned(player) {
  return Object.entries(talents(player).points).flatMap(([id, points]) => {
    const talent = content.talent(Number(id));
    return talent ? { talent, points } : [];
  });
}

/** @param {Player} player @param {number} [tab] Counts only that one. */
export function spentPoints(player, tab) {
  return learned(player).reduce(
    (sum, { talent, points }) => sum + (talent.tab === (tab ?? talent.tab) ? points : 0),
    0,
  );
}

/** @param {Player} player */
function freePoints(player) {
  return Math.max(0, player.level - LAST_LEVEL_WITHOUT_POINTS) - spentPoints(player);
}

/** @param {Player} player */
function showPoints(player) {
  player.set(Field.talentPoints, Math.max(0, freePoints(player)));
}

/** @param {Player} player @param {Talent} talent */
function isOpen(player, { tab, tier, requiredTalent, requiredTalentRank, requiredSpell }) {
  if (content.talentTab(tab)?.class !== player.class || spentPoints(player, tab) < tier * POINTS_PER_TIER) return false;
  if (requiredTalent && (talents(player).points[requiredTalent] ?? 0) < requiredTalentRank) return false;
  return !requiredSpell || knowsSpell(player, requiredSpell);
}

/** The ranks of a talent's spell that trainers teach, lowest first.
 * @param {Talent} talent */
function trainedRanks({ ranks }) {
  const all = content.find("spellRanks", ranks[0]).filter(({ id }) => !ranks.includes(id));
  return all.sort((a, b) => a.rank - b.rank);
}

/** Brings a talent up to a number of points, if the character may.
 * @param {Player} player @param {Talent} talent @param {number} points @returns {boolean} */
export function learnTalent(player, talent, points) {
  const state = talents(player);
  const had = state.points[talent.id] ?? 0;
  const spell = points > had && points <= talent.ranks.length ? content.spell(talent.ranks[points - 1]) : null;
  if (!spell || points - had > freePoints(player) || !isOpen(player, talent)) return false;
  state.points[talent.id] = points;
  if (had > 0) forgetSpell(player, talent.ranks[had - 1]);
  learnSpell(player, spell);
  for (const rank of trainedRanks(talent)) {
    if (!state.shelved.includes(rank.id)) continue;
    state.shelved = state.shelved.filter((id) => id !== rank.id);
    learnSpell(player, rank);
  }
  showPoints(player);
  return true;
}

/** Gives back every point, for nothing.
 * @param {Player} player */
export function resetTalents(player) {
  const state = talents(player);
  for (const { talent } of learned(player)) {
    const trained = trainedRanks(talent).map(({ id }) => id);
    state.shelved.push(...trained.filter((id) => knowsSpell(player, id)));
    for (const id of [...talent.ranks, ...trained]) forgetSpell(player, id);
  }
  state.points = {};
  showPoints(player);
}

onMessage("CMSG_LEARN_TALENT", ({ player, message }) => {
  const talent = content.talent(message.talent);
  // The client counts ranks from 0.
  if (talent) learnTalent(player, talent, message.rank + 1);
});

restoring.add(({ player }) => showPoints(player));
levelChanged.add(({ player }) => (freePoints(player) < 0 ? resetTalents(player) : showPoints(player)));
