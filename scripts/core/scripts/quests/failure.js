// Quests that are lost: to a time limit, or to what a script sees.
/** @import { Quest } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { behavior, events, now } from "realmsmith/host";
import { partyMembers } from "../parties/membership.js";
import { findEntry, isUnderWay, questEvents, questsChanged, removeEntry, showLog, timedQuests } from "./log.js";

/** A failed quest stays in the log until it is given up. A repeatable one leaves at once, to be tried again.
 * @param {Player} player @param {Quest} quest */
export function failQuest(player, quest) {
  const entry = findEntry(player, quest.id);
  if (!entry || entry.failed) return;
  entry.failed = true;
  entry.deadline = Math.min(entry.deadline, now());
  player.send(quest.timeLimit ? "SMSG_QUESTUPDATE_FAILEDTIMER" : "SMSG_QUESTUPDATE_FAILED", { quest: quest.id });
  if (quest.repeatable && !quest.timeLimit) removeEntry(player, quest);
  else showLog(player);
  questEvents.onFail.run({ player, quest }, quest.id);
}

/** Fails a quest for those of a player's party for whom its event has not come about.
 * @param {Player} player @param {Quest} quest */
export function failEvent(player, quest) {
  for (const member of partyMembers(player))
    if (isUnderWay(member, quest) && !findEntry(member, quest.id)?.eventDone) failQuest(member, quest);
}

/** The deadline is by the clock, so it runs on while the player is away.
 * @param {{ player: Player }} event */
function watchDeadline({ player }) {
  const [first] = timedQuests(player);
  if (first) player.after("questDeadline", Math.max(0, first.entry.deadline - now()));
}

questsChanged.add(watchDeadline);
events.playerEntered.add(watchDeadline);

behavior("player", null, {
  timers: {
    questDeadline({ self }) {
      for (const { quest, entry } of timedQuests(self)) if (entry.deadline <= now()) failQuest(self, quest);
      watchDeadline({ player: self });
    },
  },
});
