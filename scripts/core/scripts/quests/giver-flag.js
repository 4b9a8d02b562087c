import { content } from "realmsmith/host";
import { NpcFlags } from "realmsmith/protocol";

/** The flag that a kind of creature gets for giving or ending a pack's named quest, or 0. Imported quests do not count,
 * as some of their givers are meant to have none until a script sets it.
 * @param {number} entry */
export function questFlag(entry) {
  const isNamed = (/** @type {{ key: string }} */ quest) => quest.key !== "";
  const deals =
    content.find("questsStartedByCreature", entry).some(isNamed) ||
    content.find("questsEndedByCreature", entry).some(isNamed);
  return deals ? NpcFlags.QuestGiver : 0;
}
