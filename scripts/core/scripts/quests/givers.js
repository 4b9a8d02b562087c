// Dealing with whatever gives quests and takes them back: creatures, game objects and items.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, GuidLike, Player } from "realmsmith/host" */

import { content, onMessage } from "realmsmith/host";
import { Field, GameObjectType, NpcFlags } from "realmsmith/protocol";
import { isCarried } from "../items/slots.js";
import { attend, closeGossip, gossipOpening, isTalkative, openGossip } from "../npcs/gossip.js";
import { findNpc } from "../npcs/interaction.js";
import { objectUsed } from "../objects/events.js";
import { isGameObject } from "../objects/template.js";
import { findUsable } from "../objects/use.js";
import { isAlive } from "../units/life.js";
import { endedBy, listQuests, onOffer, startedBy, toHandIn } from "./offers.js";
import { showDetails, showProgress, showReward } from "./pages.js";
import { canHandIn, rewardQuest } from "./rewards.js";
import { acceptShared } from "./sharing.js";
import { acceptQuest } from "./taking.js";

/** @param {Player} player @param {Entity} giver @param {number} id */
function showQuest(player, giver, id) {
  const awaited = toHandIn(player, giver).find((quest) => quest.id === id);
  if (awaited) return showProgress(player, giver, awaited);
  const offered = onOffer(player, giver).find((quest) => quest.id === id);
  if (offered) showDetails(player, giver, offered);
  else closeGossip(player);
}

/** @param {Player} player @param {Entity} giver */
function greet(player, giver) {
  if (isTalkative(giver)) return openGossip(player, giver);
  const quests = listQuests(player, giver);
  if (quests.length === 1) showQuest(player, giver, quests[0].quest);
  else if (quests.length > 0 || !isGameObject(giver)) player.send("SMSG_QUESTGIVER_QUEST_LIST", { giver, quests });
}

/** @param {Player} player @param {GuidLike} guid */
function findGiver(player, guid) {
  return findNpc(player, guid, NpcFlags.QuestGiver) ?? findUsable(player, guid);
}

/** The giver and the quest that a request names, if the giver is at hand and has the quest in a list.
 * @param {Player} player @param {{ giver: GuidLike, quest: number }} message @param {(giver: Entity) => Quest[]} list */
function findDealing(player, message, list) {
  const giver = findGiver(player, message.giver);
  const quest = giver && list(giver).find(({ id }) => id === message.quest);
  return giver && quest ? { giver, quest } : null;
}

/** Likewise for an item in the player's bags.
 * @param {Player} player @param {{ giver: GuidLike, quest: number }} message */
function findStarter(player, message) {
  const starter = player.findItem(message.giver);
  if (!starter || !isCarried(starter) || !isAlive(player)) return null;
  const quest = content.quest(content.item(starter.entry)?.startsQuest ?? 0);
  return quest?.id === message.quest ? { starter, quest } : null;
}

gossipOpening.add(({ self, player, quests }) => {
  if (isGameObject(self) || self.get(Field.npcFlags) & NpcFlags.QuestGiver) quests.push(...listQuests(player, self));
});

objectUsed.add(GameObjectType.QuestGiver, ({ self, player }) => greet(player, self));

onMessage("CMSG_QUESTGIVER_HELLO", ({ player, message }) => {
  const giver = findNpc(player, message.giver, NpcFlags.QuestGiver);
  if (!giver) return;
  attend(giver);
  greet(player, giver);
});

for (const name of /** @type {const} */ (["CMSG_QUESTGIVER_QUERY_QUEST", "CMSG_QUESTGIVER_COMPLETE_QUEST"])) {
  onMessage(name, ({ player, message }) => {
    const giver = findGiver(player, message.giver);
    const begun = findStarter(player, message);
    if (giver) showQuest(player, giver, message.quest);
    else if (begun) showDetails(player, begun.starter, begun.quest);
  });
}

onMessage("CMSG_QUESTGIVER_ACCEPT_QUEST", ({ player, message }) => {
  const dealing = findDealing(player, message, startedBy);
  const begun = findStarter(player, message);
  closeGossip(player);
  if (dealing) acceptQuest(player, dealing.quest, dealing.giver);
  else if (begun) acceptQuest(player, begun.quest, null, begun);
  else acceptShared(player, message.quest);
});

onMessage("CMSG_QUESTGIVER_REQUEST_REWARD", ({ player, message }) => {
  const dealing = findDealing(player, message, endedBy);
  if (dealing && canHandIn(player, dealing.quest)) showReward(player, dealing.giver, dealing.quest);
});

onMessage("CMSG_QUESTGIVER_CHOOSE_REWARD", ({ player, message }) => {
  const dealing = findDealing(player, message, endedBy);
  if (!dealing || !rewardQuest(player, dealing.quest, dealing.giver, message.choice)) return;
  if (dealing.giver.exists) showQuest(player, dealing.giver, dealing.quest.next);
});

onMessage("CMSG_QUESTGIVER_CANCEL", ({ player }) => closeGossip(player));
