import { last, starterTest, visit } from "core/testing.test.js";
import { content, Emote } from "realmsmith";
import { expect } from "realmsmith/test";

starterTest("a newcomer is told where to go, and hears the pedlar", async (game) => {
  const client = await game.join();
  expect(client.chat().join()).toContain("Reeve Maddern");
  await game.until(() => last(client, "SMSG_MESSAGECHAT").senderName === "Tansy Oakhollow", 121_000);
});

starterTest("the farmer stops to talk, and has one tonic for each character", async (game) => {
  const client = await game.join();
  const npc = await visit(game, client, "starter:farmer");
  for (const _ of [1, 2]) {
    await client.send("CMSG_GOSSIP_HELLO", { npc });
    await client.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: 0 });
  }
  expect(client.player.countItem("starter:nettle_tonic")).toBe(3);
  const place = npc.position;
  await game.advance(20_000);
  expect(npc.distanceTo(place)).toBe(0);
});

starterTest("the village cheers whoever finishes the reeve's quests", async (game) => {
  const client = await game.join();
  const { player } = client;
  const giver = await visit(game, client, "starter:reeve");
  player.giveItem("starter:wolf_pelt", 3);
  for (const quest of ["starter:boars", "starter:pelts", "starter:boss"]) {
    player.startQuest(quest);
    for (const { creature, count } of content.quest(quest).targets) {
      for (let kills = 0; kills < count; kills++) player.creditKill(creature);
    }
    await client.send("CMSG_QUESTGIVER_CHOOSE_REWARD", { giver, quest: content.id("quest", quest) });
  }
  await game.advance(2500);
  expect(client.received("SMSG_EMOTE").filter(({ emote }) => emote === Emote.Cheer).length).toBeGreaterThan(1);
});
