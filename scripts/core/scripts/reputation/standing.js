// What each faction thinks of a character.
/** @import { Faction } from "realmsmith/content" */
/** @import { Creature, Hook, Player } from "realmsmith/host" */
import { content, defineState, hook } from "realmsmith/host";
import { FactionFlags } from "realmsmith/protocol";
import { clamp, maskAllows } from "../lib/numbers.js";

export const Rank = Object.freeze({
  Hated: 0,
  Hostile: 1,
  Unfriendly: 2,
  Neutral: 3,
  Friendly: 4,
  Honored: 5,
  Revered: 6,
  Exalted: 7,
});

/** By Rank. */
export const RANK_BEGINS = [-42000, -6000, -3000, 0, 3000, 9000, 21000, 42000];
const HIGHEST_STANDING = 42999;
/** The player never sees these factions, and so cannot change anything about them. */
export const CONCEALED = FactionFlags.Hidden | FactionFlags.InvisibleForced;
const NO_BASE = { value: 0, flags: 0 };

/** By faction: what a character has gained or lost, and the flags that are no longer as they began. */
export const reputation = defineState("reputation", {
  saved: true,
  initial: {
    earned: /** @type {Record<number, number>} */ ({}),
    flags: /** @type {Record<number, number>} */ ({}),
    watched: -1,
  },
});

/** By faction, the rank that an aura puts in place of the real one. */
export const forcedRanks = defineState("forcedRanks", {
  initial: { byFaction: /** @type {Record<number, number>} */ ({}) },
});

/** A character's standing with a faction has moved. @type {Hook<{ player: Player, faction: number }>} */
export const reputationChanged = hook("reputation.changed");

/** By faction, race and class; null where there is no reputation. Aggro asks for these all the time.
 * @type {Map<number, { value: number, flags: number } | null>} */
const bases = new Map();

/** @param {Player} player @param {Faction} faction */
function findBase(player, faction) {
  const fitting = faction.bases.find(
    ({ races, classes }) => maskAllows(races, player.race) && maskAllows(classes, player.class),
  );
  return fitting ? { value: fitting.value, flags: fitting.flags } : NO_BASE;
}

/** @param {Player} player @param {number} id */
function baseOf(player, id) {
  const key = (id << 16) | (player.race << 8) | player.class;
  let base = bases.get(key);
  if (base === undefined) {
    const faction = content.faction(id);
    base = faction && faction.reputationIndex >= 0 ? findBase(player, faction) : null;
    bases.set(key, base);
  }
  return base;
}

/** Whether players have a reputation with a faction.
 * @param {Player} player @param {number} faction */
export function hasReputation(player, faction) {
  return baseOf(player, faction) !== null;
}

/** 0 for a faction with which nobody has a reputation.
 * @param {Player} player @param {number} faction */
export function standingWith(player, faction) {
  return (baseOf(player, faction)?.value ?? 0) + (reputation(player).earned[faction] ?? 0);
}

/** @param {Player} player @param {number} faction @returns {number} A Rank. */
export function rankWith(player, faction) {
  const standing = standingWith(player, faction);
  let rank = RANK_BEGINS.length - 1;
  while (rank > Rank.Hated && standing < RANK_BEGINS[rank]) rank--;
  return rank;
}

/** @param {Player} player @param {Creature} npc @returns {number} A Rank. */
export function rankWithFactionOf(player, npc) {
  return rankWith(player, content.factionTemplate(npc.faction)?.faction ?? 0);
}

/** @param {Player} player @param {number} faction @returns {number} FactionFlags. */
export function flagsWith(player, faction) {
  return reputation(player).flags[faction] ?? baseOf(player, faction)?.flags ?? 0;
}

/** @param {Player} player @param {number} faction @param {number} flag @param {boolean} on */
export function setFactionFlag(player, faction, flag, on) {
  const flags = flagsWith(player, faction);
  reputation(player).flags[faction] = on ? flags | flag : flags & ~flag;
}

/** @param {Player} player @param {number} faction */
export function isAtWar(player, faction) {
  return (flagsWith(player, faction) & FactionFlags.AtWar) !== 0 || rankWith(player, faction) <= Rank.Hostile;
}

/** Puts a faction on the player's list.
 * @param {Player} player @param {number} faction */
export function meetFaction(player, faction) {
  if (!hasReputation(player, faction) || flagsWith(player, faction) & (CONCEALED | FactionFlags.Visible)) return;
  setFactionFlag(player, faction, FactionFlags.Visible, true);
  player.send("SMSG_SET_FACTION_VISIBLE", { index: content.faction(faction)?.reputationIndex });
}

/** Moves one standing by exactly this much. Rewards go through gains.js.
 * @param {Player} player @param {number} faction @param {number} amount */
export function changeStanding(player, faction, amount) {
  const base = baseOf(player, faction);
  if (!base || amount === 0) return;
  const before = rankWith(player, faction);
  const earned = clamp(standingWith(player, faction) + amount, RANK_BEGINS[Rank.Hated], HIGHEST_STANDING) - base.value;
  reputation(player).earned[faction] = earned;
  meetFaction(player, faction);
  const rank = rankWith(player, faction);
  if (rank <= Rank.Hostile) setFactionFlag(player, faction, FactionFlags.AtWar, true);
  // The client adds the base itself.
  const index = content.faction(faction)?.reputationIndex;
  player.send("SMSG_SET_FACTION_STANDING", { standings: [{ index, standing: earned }] });
  if (rank < before) player.resetSenses();
  reputationChanged.run({ player, faction });
}
