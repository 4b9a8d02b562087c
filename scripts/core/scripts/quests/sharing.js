// Passing a quest on to one's party.
/** @import { Quest } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content, defineState, now, onMessage } from "realmsmith/host";
import { QuestShareResult } from "realmsmith/protocol";
import { MINUTE } from "../lib/time.js";
import { inSameParty, partyMembers } from "../parties/membership.js";
import { isAlive } from "../units/life.js";
import { partyAt } from "./credit.js";
import { findEntry, freeLogSlot, hasDone, QuestFlags } from "./log.js";
import { showDetails } from "./pages.js";
import { isOn, refusalToTake } from "./requirements.js";
import { acceptQuest, questGiven } from "./taking.js";

const SHARING_RANGE = 10;
/** A client that closes the window may never answer. */
const ANSWER_TIME = MINUTE;

/** The quest that a player has been offered and not answered. */
const offer = defineState("sharedQuest", {
  initial: { quest: 0, from: /** @type {Player | null} */ (null), until: 0 },
});

/** @param {Player} member @param {Player} from @param {Quest} quest */
function makeOffer(member, from, quest) {
  Object.assign(offer(member), { quest: quest.id, from, until: now() + ANSWER_TIME });
}

/** Ends the offer, and returns who made it if they are still of the player's party.
 * @param {Player} player */
function closeOffer(player) {
  const { from } = offer(player);
  Object.assign(offer(player), { quest: 0, from: null, until: 0 });
  return from?.exists && inSameParty(player, from) ? from : null;
}

/** @param {Player} sharer @param {Player} member @param {number} result A QuestShareResult. */
function report(sharer, member, result) {
  sharer.send("MSG_QUEST_PUSH_RESULT", { player: member, result });
}

/** @param {Player} sharer @param {Player} member @param {Quest} quest @returns {number | null} A QuestShareResult. */
function refusalToShare(sharer, member, quest) {
  if (sharer.distanceTo(member) > SHARING_RANGE || !member.sees(sharer)) return QuestShareResult.TooFar;
  if (findEntry(member, quest.id)) return QuestShareResult.HaveQuest;
  if (hasDone(member, quest.id) && !quest.repeatable) return QuestShareResult.FinishQuest;
  if (refusalToTake(member, quest) !== null) return QuestShareResult.CantTakeQuest;
  if (freeLogSlot(member) === undefined) return QuestShareResult.LogFull;
  return offer(member).until > now() ? QuestShareResult.Busy : null;
}

/** Takes the quest that a player was offered, if it is this one and the sharer is still on it.
 * @param {Player} player @param {number} id */
export function acceptShared(player, id) {
  const quest = offer(player).quest === id ? content.quest(id) : null;
  const sharer = quest && closeOffer(player);
  if (!quest || !sharer || !isOn(sharer, id) || !isAlive(player)) return;
  const deadline = findEntry(sharer, id)?.deadline;
  if (acceptQuest(player, quest, null, { deadline })) report(sharer, player, QuestShareResult.AcceptQuest);
}

onMessage("CMSG_PUSHQUESTTOPARTY", ({ player, message }) => {
  const quest = isOn(player, message.quest) ? content.quest(message.quest) : null;
  if (!quest || !(quest.flags & QuestFlags.Sharable)) return;
  for (const member of partyMembers(player)) {
    if (member === player) continue;
    const refusal = refusalToShare(player, member, quest);
    report(player, member, refusal ?? QuestShareResult.SharingQuest);
    if (refusal !== null) continue;
    makeOffer(member, player, quest);
    showDetails(member, player, quest);
  }
});

onMessage("MSG_QUEST_PUSH_RESULT", ({ player }) => {
  const sharer = closeOffer(player);
  if (sharer) report(sharer, player, QuestShareResult.DeclineQuest);
});

onMessage("CMSG_QUEST_CONFIRM_ACCEPT", ({ player, message }) => acceptShared(player, message.quest));

// An event starts for everybody at once, so the party is asked to join in.
questGiven.add(({ player, quest }) => {
  if (!(quest.flags & QuestFlags.PartyAccept)) return;
  for (const member of partyAt(player, player)) {
    if (refusalToTake(member, quest) !== null) continue;
    makeOffer(member, player, quest);
    member.send("SMSG_QUEST_CONFIRM_ACCEPT", { quest: quest.id, title: quest.title, player });
  }
});
