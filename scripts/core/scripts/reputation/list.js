// The client's list of reputations, and what the player can tick in it.
/** @import { Player } from "realmsmith/host" */
import { content, onMessage } from "realmsmith/host";
import { FactionFlags, Field } from "realmsmith/protocol";
import { restoring } from "../character/lifecycle.js";
import { inCombat } from "../combat/engagement.js";
import { findSeen, isCreature } from "../units/kinds.js";
import { CONCEALED, flagsWith, meetFaction, Rank, rankWith, reputation, setFactionFlag } from "./standing.js";

const LIST_LENGTH = 64;
const NONE_WATCHED = -1;

/** @param {number} index @returns {number | undefined} */
function factionAt(index) {
  return index >= 0 && index < LIST_LENGTH ? content.find("factionsByReputationIndex", index)[0]?.id : undefined;
}

/** The faction that a request names, if it is on the player's list.
 * @param {Player} player @param {number} index */
function findListed(player, index) {
  const faction = factionAt(index);
  const flags = faction ? flagsWith(player, faction) : 0;
  return flags & FactionFlags.Visible && !(flags & CONCEALED) ? faction : undefined;
}

/** @param {Player} player */
export function sendReputations(player) {
  const factions = Array.from({ length: LIST_LENGTH }, (_, index) => {
    const faction = factionAt(index);
    return faction ? { flags: flagsWith(player, faction), standing: reputation(player).earned[faction] ?? 0 } : {};
  });
  player.send("SMSG_INITIALIZE_FACTIONS", { factions });
}

onMessage("CMSG_SET_FACTION_ATWAR", ({ player, message }) => {
  const faction = findListed(player, message.index);
  if (!faction || inCombat(player)) return;
  const atWar = message.flags !== 0;
  const barred = atWar
    ? flagsWith(player, faction) & FactionFlags.PeaceForced
    : rankWith(player, faction) <= Rank.Hostile;
  if (!barred) setFactionFlag(player, faction, FactionFlags.AtWar, atWar);
});

onMessage("CMSG_SET_FACTION_INACTIVE", ({ player, message }) => {
  const faction = findListed(player, message.index);
  if (faction) setFactionFlag(player, faction, FactionFlags.Inactive, message.inactive);
});

onMessage("CMSG_SET_WATCHED_FACTION", ({ player, message: { index } }) => {
  reputation(player).watched = findListed(player, index) ? index : NONE_WATCHED;
  player.set(Field.watchedFaction, reputation(player).watched);
});

onMessage("CMSG_SET_SELECTION", ({ player, message }) => {
  const target = findSeen(player, message.target);
  if (isCreature(target)) meetFaction(player, content.factionTemplate(target.faction)?.faction ?? 0);
});

restoring.add(({ player }) => player.set(Field.watchedFaction, reputation(player).watched));
