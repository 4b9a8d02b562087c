import { content } from "realmsmith";
import { Class, ItemQuality, LootAccess, LootError, LootMethod, RollVote } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { formParty, joinAsParty } from "../parties/testing.test.js";
import { last, slay, starterTest } from "../testing.test.js";

async function open(client, source) {
  await client.send("CMSG_LOOT", { source });
  return last(client, "SMSG_LOOT_RESPONSE");
}

async function choose(game, leader, method, master = null) {
  await leader.send("CMSG_LOOT_METHOD", { method, master, threshold: ItemQuality.Uncommon });
  await game.advance(100);
}

/** Kills the boss, who always drops a weapon above the threshold, and opens its corpse. */
async function findPrize(game, client) {
  const source = await slay(game, client, "starter:boss");
  const { items } = await open(client, source);
  return { source, ...items.find(({ item }) => content.item(item).quality >= ItemQuality.Uncommon) };
}

const holdings = (clients, item) => clients.map(({ player }) => player.countItem(item));

starterTest("need beats greed, each votes once, and nobody takes the prize meanwhile", async (game) => {
  const all = await joinAsParty(game, "Ann", "Bob", "Cid");
  const [ann, bob, cid] = all;
  const { source, slot, item, access } = await findPrize(game, ann);
  expect([access, last(cid, "SMSG_LOOT_START_ROLL").prize.item]).toEqual([LootAccess.RollOngoing, item]);
  await ann.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  for (const vote of [RollVote.Greed, RollVote.Need]) await ann.send("CMSG_LOOT_ROLL", { source, slot, vote });
  await bob.send("CMSG_LOOT_ROLL", { source, slot, vote: RollVote.Need });
  expect(holdings(all, item)).toEqual([0, 0, 0]);
  await cid.send("CMSG_LOOT_ROLL", { source, slot, vote: RollVote.Pass });
  await ann.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  expect([last(ann, "SMSG_LOOT_ROLL_WON").winner, holdings(all, item)]).toEqual([bob.player.guid, [0, 1, 0]]);
});

starterTest("a prize that nobody rolls for in time is anybody's", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  const { source, slot, item } = await findPrize(game, ann);
  await game.until(() => last(bob, "SMSG_LOOT_ALL_PASSED"), 61_000);
  await open(bob, source);
  await bob.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  expect(holdings([ann, bob], item)).toEqual([0, 1]);
});

starterTest("need before greed asks only those who can use the prize", async (game) => {
  const [ann, bob] = [await game.join(), await game.join()];
  const novice = await game.join({ class: Class.Priest });
  await formParty(game, ann, bob, novice);
  for (const client of [ann, bob]) client.player.level = 10;
  await choose(game, ann, LootMethod.NeedBeforeGreed);
  const sword = content.id("item", "starter:fen_blade");
  while ((await findPrize(game, ann)).item !== sword) await game.advance(0);
  const asked = [ann, bob, novice].map((client) => last(client, "SMSG_LOOT_START_ROLL")?.prize.item === sword);
  expect(asked).toEqual([true, true, false]);
});

starterTest("only the master hands out a prize, and only within the party", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  const cid = await game.join();
  await choose(game, bob, LootMethod.FreeForAll);
  await choose(game, ann, LootMethod.MasterLoot, cid.player);
  expect(last(bob, "SMSG_GROUP_LIST").loot.method).toBe(LootMethod.GroupLoot);
  await choose(game, ann, LootMethod.MasterLoot, bob.player);
  const { source, slot, item } = await findPrize(game, bob);
  await open(ann, source);
  await ann.send("CMSG_LOOT_MASTER_GIVE", { source, slot, player: ann.player });
  await bob.send("CMSG_LOOT_MASTER_GIVE", { source, slot, player: cid.player });
  expect([last(bob, "SMSG_LOOT_RESPONSE").error, holdings([ann, cid], item)]).toEqual([
    LootError.PlayerNotFound,
    [0, 0],
  ]);
  for (const _ of [1, 2]) await bob.send("CMSG_LOOT_MASTER_GIVE", { source, slot, player: ann.player });
  expect(holdings([ann, bob], item)).toEqual([1, 0]);
});

starterTest("round robin takes turns, free for all does not, and money is split", async (game) => {
  const [ann, bob] = await joinAsParty(game, "Ann", "Bob");
  async function whoSeesLoot() {
    const source = await slay(game, ann, "starter:boss");
    return [(await open(ann, source)).money > 0, (await open(bob, source)).money > 0];
  }
  await choose(game, ann, LootMethod.RoundRobin);
  expect([await whoSeesLoot(), await whoSeesLoot()]).toEqual([
    [true, false],
    [false, true],
  ]);
  await choose(game, ann, LootMethod.FreeForAll);
  expect(await whoSeesLoot()).toEqual([true, true]);
  const { money } = last(bob, "SMSG_LOOT_RESPONSE");
  for (const client of [bob, ann]) await client.send("CMSG_LOOT_MONEY");
  expect([ann.player.money, bob.player.money]).toEqual([Math.floor(money / 2), Math.ceil(money / 2)]);
});
