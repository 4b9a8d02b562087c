/** @import { Quest } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { partyOf } from "../parties/membership.js";

const RAID_QUEST = 62;

/** In a raid of players' own making, kills and drops count only for quests that are meant for one.
 * @param {Player} player @param {Quest} quest */
export function isBarredByRaid(player, quest) {
  const party = partyOf(player);
  return party?.raid === true && !party.battle && quest.type !== RAID_QUEST;
}
