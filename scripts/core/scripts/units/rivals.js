// What a player's fields say of whom it may fight. The modules under pvp/ set them.
/** @import { Player, Unit } from "realmsmith/host" */
import { Field, PlayerFlags, UnitFlags } from "realmsmith/protocol";

/** Whether a unit is flagged for PvP.
 * @param {Unit} unit */
export function isFlagged(unit) {
  return (unit.get(Field.unitFlags) & UnitFlags.Pvp) !== 0;
}

/** @param {Player} player */
export function isInArena(player) {
  return (player.get(Field.playerFlags) & PlayerFlags.FreeForAll) !== 0;
}

/** Whether a player is in a duel that has begun.
 * @param {Player} player */
export function isDuelling(player) {
  return player.get(Field.duelTeam) !== 0;
}

/** @param {Player} one @param {Player} other */
export function areDuelling(one, other) {
  return isDuelling(one) && one !== other && one.getGuid(Field.duelFlag) === other.getGuid(Field.duelFlag);
}

/** Whether two players are enemies whatever their sides: in a duel, or in an arena and not of one party.
 * @param {Player} one @param {Player} other */
export function areOpponents(one, other) {
  if (areDuelling(one, other)) return true;
  return isInArena(one) && isInArena(other) && (one.partyId === 0 || one.partyId !== other.partyId);
}
