import { content } from "realmsmith";
import { QuestShareResult } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { joinAsParty } from "../parties/testing.test.js";
import { nameIn, standBy, starterTest } from "../testing.test.js";

starterTest("a shared quest reaches those who are near, and each answers for itself", async (game) => {
  const all = await joinAsParty(game, "Ann", "Bob", "Cid", "Dot");
  const [ann, bob, cid, dot] = all;
  const quest = content.id("quest", "starter:boars");
  ann.player.startQuest(quest);
  await standBy(game, dot, ann.player, 30);
  await ann.send("CMSG_PUSHQUESTTOPARTY", { quest });
  await cid.send("MSG_QUEST_PUSH_RESULT", { player: ann.player, result: QuestShareResult.DeclineQuest });
  for (const client of [bob, cid, dot]) await client.send("CMSG_QUESTGIVER_ACCEPT_QUEST", { giver: ann.player, quest });
  const results = ann.received("MSG_QUEST_PUSH_RESULT").map(({ result }) => nameIn(QuestShareResult, result));
  expect(results).toEqual(["SharingQuest", "SharingQuest", "TooFar", "DeclineQuest", "AcceptQuest"]);
  expect(all.map(({ player }) => player.questStatus(quest))).toEqual(["active", "active", "none", "none"]);
});
