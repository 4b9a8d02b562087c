import { content } from "realmsmith";
import { BuyFailure, SellFailure } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { belongings, findCreature, findItem, last, standBy, starterTest, summon, visit } from "../testing.test.js";

const TONIC = "starter:nettle_tonic";

starterTest("gossip shows a creature's text and quests, to the living who stand near", async (game) => {
  const client = await game.join();
  const npc = await visit(game, client, "starter:reeve");
  await client.send("CMSG_GOSSIP_HELLO", { npc });
  expect(last(client, "SMSG_GOSSIP_MESSAGE")).toMatchObject({
    npcText: content.id("npcText", "starter:reeve"),
    quests: [{ title: "Boars in the Turnips" }],
  });
  await standBy(game, client, npc, 15);
  await client.send("CMSG_GOSSIP_HELLO", { npc });
  await standBy(game, client, npc);
  client.player.kill();
  await client.send("CMSG_GOSSIP_HELLO", { npc });
  expect(client.received("SMSG_GOSSIP_MESSAGE")).toHaveLength(1);
});

starterTest("a vendor's menu leads to its wares, and only what was offered can be chosen", async (game) => {
  const client = await game.join();
  const npc = await visit(game, client, "starter:pedlar");
  await client.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: 0 });
  await client.send("CMSG_GOSSIP_HELLO", { npc });
  await client.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: 1 });
  expect(client.received("SMSG_LIST_INVENTORY")).toHaveLength(0);
  await client.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: 0 });
  expect(last(client, "SMSG_LIST_INVENTORY").wares[0]).toMatchObject({ slot: 1, price: 20, stock: -1 });
});

starterTest("a vendor sells and buys at the items' prices", async (game) => {
  const client = await game.join();
  const { player } = client;
  const npc = await visit(game, client, "starter:pedlar");
  player.giveMoney(100);
  await client.send("CMSG_BUY_ITEM", { npc, item: content.id("item", TONIC), count: 2 });
  expect([player.money, player.countItem(TONIC)]).toEqual([60, 4]);
  await client.send("CMSG_SELL_ITEM", { npc, item: findItem(client, TONIC), count: 1 });
  await client.send("CMSG_SELL_ITEM", { npc, item: findItem(client, TONIC), count: 0 });
  expect([player.money, player.countItem(TONIC)]).toEqual([80, 0]);
});

starterTest("a deal that is refused changes nothing", async (game) => {
  const [client, other] = [await game.join(), await game.join()];
  const npc = await visit(game, client, "starter:pedlar");
  client.player.giveMoney(2000);
  client.player.giveItem("starter:wolf_pelt");
  const before = belongings(client);
  const buy = async (ref, count, from = npc) => {
    await client.send("CMSG_BUY_ITEM", { npc: from, item: content.id("item", ref), count });
    return last(client, "SMSG_BUY_FAILED").reason;
  };
  const sell = async (item, count) => {
    await client.send("CMSG_SELL_ITEM", { npc, item, count });
    return last(client, "SMSG_SELL_ITEM").reason;
  };
  expect(await buy("starter:fen_blade", 1)).toBe(BuyFailure.CantFindItem);
  expect(await buy(TONIC, 255)).toBe(BuyFailure.NotEnoughMoney);
  expect(await buy(TONIC, 1, findCreature(client, "starter:reeve"))).toBe(BuyFailure.TooFar);
  await buy("starter:cudgel", 20);
  expect(await sell(findItem(client, TONIC), 3)).toBe(SellFailure.CantSellItem);
  expect(await sell(findItem(other, TONIC), 0)).toBe(SellFailure.CantFindItem);
  expect(await sell(findItem(client, "starter:wolf_pelt"), 0)).toBe(SellFailure.CantSellItem);
  await standBy(game, client, npc, 15);
  expect(await sell(findItem(client, TONIC), 0)).toBe(SellFailure.CantFindVendor);
  expect(belongings(client)).toEqual(before);
});

test("limited stock runs out and comes back", { needs: "import" }, async (game) => {
  const THARYNN = 66;
  const { item, stock, restock } = content.creature(THARYNN).goods.find((ware) => ware.stock > 0);
  const client = await game.join();
  const npc = await summon(game, client, THARYNN);
  client.player.giveMoney(1_000_000);
  for (let bought = 0; bought <= stock; bought++) await client.send("CMSG_BUY_ITEM", { npc, item, count: 1 });
  expect([client.player.countItem(item), last(client, "SMSG_BUY_FAILED").reason]).toEqual([
    stock,
    BuyFailure.ItemSoldOut,
  ]);
  await game.advance(restock);
  await client.send("CMSG_BUY_ITEM", { npc, item, count: 1 });
  expect(client.player.countItem(item)).toBe(stock + 1);
});
