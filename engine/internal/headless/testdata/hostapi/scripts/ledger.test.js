import { collection, events } from "realmsmith";
import { findCharacter, transact } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";

const [PEBBLE, SWORD] = ["starter:pebble", "starter:sword"];
const letters = collection("letters", { indexes: ["to", "sent"] });
const grant = (player, money, ...give) => player.exchange({ reason: "test", money, give }).received;
const holdings = (player) => [player.money, player.countItem(PEBBLE), player.countItem(SWORD)];

events.inventoryChanged.add(({ state, equipment }) => {
  state.changes = [...(state.changes ?? []), equipment];
});

test("an exchange that fails at its last step changes nothing", async (game) => {
  const { player } = await game.join();
  grant(player, 10, { item: PEBBLE, count: 7 });
  const outcome = player.exchange({
    reason: "test",
    money: -10,
    take: [{ item: PEBBLE, count: 7 }],
    give: [{ item: SWORD, count: 17 }],
  });
  expect(outcome).toEqual({ failure: "noRoom", received: [], created: [] });
  expect(holdings(player)).toEqual([10, 7, 0]);
});

test("wearing an item shows it, tells the rules once, and is saved with its fields", async (game) => {
  const client = await game.join();
  const [sword] = grant(client.player, 0, { item: SWORD });
  client.player.moveItem(sword, 255, 15);
  sword.set(Field.itemDurability, 3);
  await game.advance(0);
  expect(client.player.state.changes).toEqual([true]);
  await client.rejoin();
  const worn = client.player.itemAt(255, 15);
  expect([worn.guid, worn.get(Field.itemDurability), worn.get(Field.itemMaxDurability)]).toEqual([sword.guid, 3, 20]);
  expect(client.player.get(Field.visibleItems, 15 * 12 + 2)).toBe(worn.entry);
});

test("a trade reserves both players, and gives them the goods only once it is saved", async (game) => {
  const [a, b] = [(await game.join()).player, (await game.join()).player];
  const [sword] = grant(a, 0, { item: SWORD });
  grant(b, 50);
  const trading = a.trade(b, { give: { items: [sword] }, get: { money: 30 } });
  expect(holdings(b)).toEqual([50, 0, 0]);
  expect(b.exchange({ reason: "test", money: -50 }).failure).toBe("busy");
  expect(await trading).toBe(null);
  expect([holdings(a), holdings(b)]).toEqual([
    [30, 0, 0],
    [20, 0, 1],
  ]);
  expect([sword.exists, b.findItem(sword.guid).exists]).toEqual([false, true]);
  expect(await a.trade(b, { get: { money: 21 } })).toBe("noMoney");
});

test("logging out waits for a transfer", async (game) => {
  const [a, b] = [await game.join(), await game.join()];
  grant(a.player, 9);
  a.player.trade(b.player, { give: { money: 9 } });
  a.player.logOut();
  b.player.logOut();
  await a.rejoin();
  await b.rejoin();
  expect([a.player.money, b.player.money]).toEqual([0, 9]);
});

test("of two who withdraw one escrow, one gets it", async (game) => {
  const [sender, a, b] = [(await game.join()).player, (await game.join()).player, (await game.join()).player];
  const items = grant(sender, 5, { item: PEBBLE, count: 3 });
  expect(
    await sender.transfer({
      deposit: { letter1: { money: 5, items } },
      writes: [letters.write("1", { to: "anyone" })],
    }),
  ).toBe(null);
  expect([holdings(sender), await letters.get("1")]).toEqual([[0, 0, 0], { to: "anyone" }]);
  const takes = [a, b].map((player) => player.transfer({ withdraw: ["letter1"], writes: [letters.write("1", null)] }));
  expect(await Promise.all(takes)).toEqual([null, "notSaved"]);
  expect([holdings(a), holdings(b), await letters.get("1")]).toEqual([[5, 3, 0], [0, 0, 0], null]);
  expect(await b.transfer({ withdraw: ["letter1"] })).toBe("missingItem");
});

test("a transfer pays, deposits and withdraws all or nothing, and an escrow can be destroyed", async (game) => {
  const { player } = await game.join();
  grant(player, 10, { item: PEBBLE, count: 1 });
  expect(await player.transfer({ deposit: { parcel: { made: [{ item: PEBBLE, count: 2 }] } } })).toBe(null);
  const onDelivery = (fee) => player.transfer({ withdraw: ["parcel"], deposit: { price: { money: 7 } }, fee });
  expect([await onDelivery(4), holdings(player)]).toEqual(["noMoney", [10, 1, 0]]);
  expect([await onDelivery(3), holdings(player), player.items().length]).toEqual([null, [0, 3, 0], 1]);
  expect(await transact([], ["parcel", "price"])).toBe(null);
  expect(await player.transfer({ withdraw: ["price"] })).toBe("missingItem");
});

test("of two writes that expect the same record, one is made", async () => {
  await letters.put("1", { to: "Ada", revision: 1 });
  const forward = (to) => transact([letters.write("1", { to, revision: 2 }, { revision: 1 })]);
  expect(await Promise.all([forward("Bo"), forward("Cy")])).toEqual([null, "notSaved"]);
  expect(await transact([letters.write("1", null), letters.write("2", null, {})])).toBe("notSaved");
  expect(await letters.get("1")).toEqual({ to: "Bo", revision: 2 });
});

test("a character is found by name while it is offline", async (game) => {
  const client = await game.join({ name: "Åsa" });
  const { guid, race } = client.player;
  await client.leave();
  expect(await findCharacter("åSA")).toMatchObject({ guid, name: "Åsa", race });
  expect(await findCharacter("Nobody")).toBe(null);
});

test("a collection is queried by its indexes", async () => {
  for (const [key, to, sent] of [
    ["a", "Ada", 3],
    ["b", "Bram", 2],
    ["c", "Ada", 1],
    ["d", "Ada", 9],
  ]) {
    await letters.put(key, { to, sent });
  }
  const query = { where: { to: "Ada", sent: { to: 5 } }, orderBy: "sent" };
  expect((await letters.find(query)).map(({ key }) => key)).toEqual(["c", "a"]);
  await letters.delete("c");
  expect(await letters.count(query)).toBe(1);
  expect(() => letters.find({ where: { from: "x" } })).toThrow("not among the indexes");
});
