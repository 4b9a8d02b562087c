import { content, Emote } from "realmsmith";
import { expect, test } from "realmsmith/test";

const ON_STARTER = /** @type {const} */ ({ needs: "starter" });

test("a newcomer is told where to go, and hears the pedlar", ON_STARTER, async (game) => {
  const client = await game.join();
  expect(client.chat().join()).toContain("Reeve Maddern");
  await game.until(() => client.last("SMSG_MESSAGECHAT").senderName === "Tansy Oakhollow", 121_000);
});

test("the farmer stops to talk, and has one tonic for each character", ON_STARTER, async (game) => {
  const client = await game.join();
  const npc = await client.visit("starter:farmer");
  for (const _ of [1, 2]) {
    await client.send("CMSG_GOSSIP_HELLO", { npc });
    await client.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: 0 });
  }
  expect(client.player.countItem("starter:nettle_tonic")).toBe(3);
  const place = npc.position;
  await game.advance(20_000);
  expect(npc.distanceTo(place)).toBe(0);
});

test("the village cheers whoever finishes the reeve's quests", ON_STARTER, async (game) => {
  const client = await game.join();
  const { player } = client;
  const giver = await client.visit("starter:reeve");
  player.giveItem("starter:wolf_pelt", 3);
  for (const quest of ["starter:boars", "starter:pelts", "starter:boss"]) {
    player.startQuest(quest);
    for (const { creature, count } of content.quest(quest).targets) {
      for (let kills = 0; kills < count; kills++) player.creditKill(creature);
    }
    await client.handInQuest(quest, giver);
  }
  await game.advance(2500);
  expect(client.received("SMSG_EMOTE").filter(({ emote }) => emote === Emote.Cheer).length).toBeGreaterThan(1);
});
