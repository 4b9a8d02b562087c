/** @import { GuidLike, Player } from "realmsmith/host" */
import { Field, NpcFlags } from "realmsmith/protocol";
import { contactDistance } from "../combat/reach.js";
import { findSeen, isCreature } from "../units/kinds.js";
import { isAlive, isGhost } from "../units/life.js";
import { Reaction, reaction } from "../units/reaction.js";

/** Between the bodies of the two. */
const TALKING_DISTANCE = 5;
export const ANY_SERVICE = ~0;

/** The creature that a request names, if it offers one of these services and the player may deal with it now.
 * Spirit healers serve ghosts, and all others the living.
 * @param {Player} player @param {GuidLike} guid @param {number} services NpcFlags. */
export function findNpc(player, guid, services) {
  const npc = findSeen(player, guid);
  if (!isCreature(npc) || !isAlive(npc)) return null;
  const offered = npc.get(Field.npcFlags);
  if (!(offered & services) || !(offered & NpcFlags.SpiritHealer ? isGhost(player) : isAlive(player))) return null;
  if (player.distanceTo(npc) > TALKING_DISTANCE + contactDistance(player, npc)) return null;
  return reaction(npc, player) === Reaction.Hostile ? null : npc;
}
