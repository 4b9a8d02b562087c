import { content } from "realmsmith";
import { Field, QuestGiverStatus, QuestProgress } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { belongings, findCreature, last, nameIn, slay, standBy, starterTest, visit } from "../testing.test.js";

const [BOARS, PELTS, BOSS] = ["starter:boars", "starter:pelts", "starter:boss"];
const PELT = "starter:wolf_pelt";

const ask = (client, name, giver, ref, more) => client.send(name, { giver, quest: content.id("quest", ref), ...more });
const accept = (client, giver, ref) => ask(client, "CMSG_QUESTGIVER_ACCEPT_QUEST", giver, ref);
const handIn = (client, giver, ref, choice = 0) => ask(client, "CMSG_QUESTGIVER_CHOOSE_REWARD", giver, ref, { choice });

async function markOf(client, giver) {
  await client.send("CMSG_QUESTGIVER_STATUS_QUERY", { giver });
  return nameIn(QuestGiverStatus, last(client, "SMSG_QUESTGIVER_STATUS").status);
}

/** A player beside the reeve, who has done the quests before this one and taken it. */
async function reach(game, ref) {
  const client = await game.join();
  const reeve = await visit(game, client, "starter:reeve");
  for (const quest of [BOARS, PELTS, BOSS]) {
    await accept(client, reeve, quest);
    if (quest === ref) break;
    if (quest === BOARS) for (let kills = 0; kills < 4; kills++) client.player.creditKill("starter:boar");
    else client.player.giveItem(PELT, 3);
    await handIn(client, reeve, quest);
  }
  return { client, reeve, player: client.player };
}

starterTest("a kill quest goes from the offer to the reward, and on to the next", async (game) => {
  const client = await game.join();
  const { player } = client;
  const reeve = await visit(game, client, "starter:reeve");
  expect(await markOf(client, reeve)).toBe("Available");
  await client.send("CMSG_QUESTGIVER_HELLO", { giver: reeve });
  expect(last(client, "SMSG_QUESTGIVER_QUEST_DETAILS").title).toBe("Boars in the Turnips");
  await accept(client, reeve, BOARS);
  expect(await markOf(client, reeve)).toBe("Incomplete");
  for (const ref of ["hare", "boar", "boar", "boar", "boar", "boar"]) await slay(game, client, `starter:${ref}`);
  expect(client.received("SMSG_QUESTUPDATE_ADD_KILL").map(({ count }) => count)).toEqual([1, 2, 3, 4]);
  expect(player.get(Field.questLog, 1)).toBe(0x1000004);
  expect(await markOf(client, reeve)).toBe("Reward");
  await handIn(client, reeve, BOARS);
  expect([player.questStatus(BOARS), player.get(Field.questLog, 0), player.money]).toEqual(["rewarded", 0, 25]);
  expect([player.countItem("starter:nettle_tonic"), player.level, player.get(Field.experience)]).toEqual([4, 2, 100]);
  expect(last(client, "SMSG_QUESTGIVER_QUEST_DETAILS").title).toBe("Coats for the Winter");
});

starterTest("a collect quest makes its item drop until there are enough, and takes them", async (game) => {
  const { client, reeve, player } = await reach(game, PELTS);
  for (let kills = 0; kills < 10; kills++) {
    await client.send("CMSG_LOOT", { source: await slay(game, client, "starter:wolf") });
    for (const { slot } of last(client, "SMSG_LOOT_RESPONSE").items)
      await client.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  }
  expect([player.countItem(PELT), player.questStatus(PELTS)]).toEqual([3, "complete"]);
  await ask(client, "CMSG_QUESTGIVER_COMPLETE_QUEST", reeve, PELTS);
  expect(last(client, "SMSG_QUESTGIVER_REQUEST_ITEMS").progress).toBe(QuestProgress.Complete);
  await handIn(client, reeve, PELTS);
  expect([player.countItem(PELT), player.countItem("starter:drovers_cloak")]).toEqual([0, 1]);
});

starterTest("losing an item makes a quest unfinished again", async (game) => {
  const { player } = await reach(game, PELTS);
  player.giveItem(PELT, 3);
  await game.advance(0);
  expect(player.get(Field.questLog, 1)).toBe(0x1000000);
  player.takeItem(PELT);
  await game.advance(0);
  expect(player.get(Field.questLog, 1)).toBe(0);
});

starterTest("a quest is taken only from its giver, from near, in its turn and once", async (game) => {
  const client = await game.join();
  const { player } = client;
  const pedlar = await visit(game, client, "starter:pedlar");
  const reeve = findCreature(client, "starter:reeve");
  await accept(client, pedlar, BOARS);
  await accept(client, reeve, BOARS);
  await standBy(game, client, reeve);
  await accept(client, reeve, PELTS);
  expect(player.get(Field.questLog, 0)).toBe(0);
  await accept(client, reeve, BOARS);
  await accept(client, reeve, BOARS);
  expect([player.questStatus(BOARS), player.get(Field.questLog, 3)]).toEqual(["active", 0]);
});

starterTest("a reward needs a finished quest, a real choice and room, and comes once", async (game) => {
  const { client, reeve, player } = await reach(game, BOSS);
  let before = belongings(client);
  await handIn(client, reeve, BOSS);
  await handIn(client, reeve, BOARS);
  await accept(client, reeve, BOARS);
  player.creditKill("starter:boss");
  await handIn(client, reeve, BOSS, 2);
  expect([belongings(client), player.questStatus(BOARS)]).toEqual([before, "rewarded"]);
  player.giveItem("starter:knife", 14);
  before = belongings(client);
  await handIn(client, reeve, BOSS, 0);
  expect([belongings(client), player.questStatus(BOSS)]).toEqual([before, "complete"]);
  player.takeItem("starter:knife");
  for (const _ of [1, 2]) await handIn(client, reeve, BOSS, 0);
  expect([player.countItem("starter:satchel"), player.money]).toEqual([1, before.money + 150]);
});

starterTest("progress lasts over a logout, and is lost with the quest", async (game) => {
  const { client } = await reach(game, BOARS);
  await slay(game, client, "starter:boar");
  await client.rejoin();
  const { player } = client;
  expect(player.get(Field.questLog, 1)).toBe(1);
  await client.send("CMSG_QUESTLOG_SWAP_QUEST", { slot: 0, toSlot: 2 });
  await client.send("CMSG_QUESTLOG_REMOVE_QUEST", { slot: 0 });
  expect(player.questStatus(BOARS)).toBe("active");
  await client.send("CMSG_QUESTLOG_REMOVE_QUEST", { slot: 2 });
  expect([player.questStatus(BOARS), player.startQuest(BOARS), player.get(Field.questLog, 1)]).toEqual([
    "none",
    true,
    0,
  ]);
});

test("an imported quest gives reputation, and is not for the other side", { needs: "import" }, async (game) => {
  const [A_THREAT_WITHIN, WILLEM, MCBRIDE] = [783, 823, 197];
  const client = await game.join();
  await accept(client, await visit(game, client, WILLEM), A_THREAT_WITHIN);
  await handIn(client, await visit(game, client, MCBRIDE), A_THREAT_WITHIN);
  expect(client.player.get(Field.experience)).toBe(40);
  expect(last(client, "SMSG_SET_FACTION_STANDING").standings[0].standing).toBeGreaterThan(0);
  expect((await game.join({ race: 2 })).player.startQuest(A_THREAT_WITHIN)).toBe(false);
});
