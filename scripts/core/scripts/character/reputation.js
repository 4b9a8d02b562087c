/** @import { Faction } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content, defineState } from "realmsmith/host";
import { FactionFlags, Field } from "realmsmith/protocol";
import { clamp, maskAllows } from "../lib/numbers.js";
import { restoring } from "./lifecycle.js";

/** Where the ranks that the rules ask about begin. */
export const Standing = Object.freeze({ Lowest: -42000, Unfriendly: -3000, Friendly: 3000, Highest: 42999 });

const LIST_LENGTH = 64;
const NONE_WATCHED = -1;
const NO_BASE = { value: 0, flags: 0 };

/** What a character has gained or lost, by faction. The client adds the base itself. */
const reputation = defineState("reputation", {
  saved: true,
  initial: { earned: /** @type {Record<number, number>} */ ({}) },
});

/** @param {Player} player @param {Faction} faction */
function baseOf(player, faction) {
  for (const base of faction.bases) {
    if (maskAllows(base.races, player.race) && maskAllows(base.classes, player.class)) return base;
  }
  return NO_BASE;
}

/** Null for a faction with which nobody has a reputation.
 * @param {Player} player @param {number} factionId */
export function reputationWith(player, factionId) {
  const faction = content.faction(factionId);
  if (!faction || faction.reputationIndex < 0) return null;
  const base = baseOf(player, faction);
  const standing = base.value + (reputation(player).earned[factionId] ?? 0);
  return { standing, atWar: (base.flags & FactionFlags.AtWar) !== 0 || standing < Standing.Unfriendly };
}

/** @param {Player} player @param {number} factionId @param {number} amount */
export function giveReputation(player, factionId, amount) {
  const faction = content.faction(factionId);
  if (!faction || faction.reputationIndex < 0) return;
  const { earned } = reputation(player);
  const base = baseOf(player, faction).value;
  const index = faction.reputationIndex;
  if (!(factionId in earned)) player.send("SMSG_SET_FACTION_VISIBLE", { index });
  earned[factionId] = clamp((earned[factionId] ?? 0) + amount, Standing.Lowest - base, Standing.Highest - base);
  player.send("SMSG_SET_FACTION_STANDING", { standings: [{ index, standing: earned[factionId] }] });
}

/** @param {Player} player */
export function sendReputations(player) {
  const { earned } = reputation(player);
  const factions = Array.from({ length: LIST_LENGTH }, (_, index) => {
    const [faction] = content.find("factionsByReputationIndex", index);
    if (!faction) return {};
    const met = faction.id in earned ? FactionFlags.Visible : 0;
    return { flags: baseOf(player, faction).flags | met, standing: earned[faction.id] ?? 0 };
  });
  player.send("SMSG_INITIALIZE_FACTIONS", { factions });
}

restoring.add(({ player }) => player.set(Field.watchedFaction, NONE_WATCHED));
