import { content } from "realmsmith";
import { LootError, LootType } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { belongings, last, slay, standBy, starterTest, summon } from "../testing.test.js";
import { rollLoot } from "./tables.js";

async function open(client, source) {
  await client.send("CMSG_LOOT", { source });
  return last(client, "SMSG_LOOT_RESPONSE");
}

starterTest("the killer takes a corpse's money and items, once", async (game) => {
  const client = await game.join();
  const boss = await slay(game, client, "starter:boss");
  const { money, items } = await open(client, boss);
  expect(money).toBeBetween(60, 100);
  for (const _ of [1, 2]) {
    await client.send("CMSG_LOOT_MONEY");
    for (const { slot } of items) await client.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  }
  expect([client.player.money, client.player.countItem("starter:nettle_tonic")]).toEqual([money, 4]);
  await client.send("CMSG_LOOT_RELEASE", { source: boss });
  expect(await open(client, boss)).toMatchObject({ money: 0, items: [] });
  await game.until(() => !boss.exists, 21_000);
  expect(client.received("SMSG_LOOT_RELEASE_RESPONSE")).toHaveLength(2);
});

starterTest("nobody loots another's kill, the living, or from afar", async (game) => {
  const [killer, other] = [await game.join(), await game.join()];
  const boss = await slay(game, killer, "starter:boss");
  const before = [belongings(killer), belongings(other)];
  expect(await open(other, boss)).toMatchObject({ type: LootType.Error, error: LootError.DidntKill });
  const boar = await summon(game, killer, "starter:boar");
  boar.damage(1, killer.player);
  expect((await open(killer, boar)).type).toBe(LootType.Error);
  await open(killer, boss);
  await standBy(game, killer, boss, 20);
  for (const client of [killer, other]) {
    await client.send("CMSG_LOOT_MONEY");
    await client.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot: 0 });
  }
  expect((await open(killer, boss)).error).toBe(LootError.TooFar);
  expect([belongings(killer), belongings(other)]).toEqual(before);
});

starterTest("what does not fit stays on the corpse", async (game) => {
  const client = await game.join();
  client.player.giveItem("starter:knife", 15);
  const boss = await slay(game, client, "starter:boss");
  for (const { slot } of (await open(client, boss)).items) await client.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  await client.send("CMSG_LOOT_RELEASE", { source: boss });
  await game.advance(60_000);
  expect((await open(client, boss)).items).toHaveLength(1);
});

starterTest("a quest's item drops only for one who needs it", async (game) => {
  const client = await game.join();
  const pelt = content.id("item", "starter:wolf_pelt");
  for (let kills = 0; kills < 8; kills++) {
    const { items } = await open(client, await slay(game, client, "starter:wolf"));
    expect(items.map(({ item }) => item)).not.toContain(pelt);
  }
});

test("a group drops one of its entries, and each in time", () => {
  const weapons = ["starter:fen_blade", "starter:fen_staff"].map((ref) => content.id("item", ref));
  const seen = new Set();
  for (let rolls = 0; rolls < 50; rolls++) {
    const dropped = rollLoot(content.id("loot", "starter:boss")).filter(({ item }) => weapons.includes(item));
    expect(dropped).toHaveLength(1);
    seen.add(dropped[0].item);
  }
  expect(seen.size).toBe(2);
});

test("a reference rolls the table that it names", { needs: "import" }, () => {
  const refersOnly = (id) => content.loot(id).entries.every(({ table }) => table);
  const id = content.ids("loot").findLast((other) => content.loot(other).entries.length === 1 && refersOnly(other));
  const inner = content.loot(content.loot(id).entries[0].table).entries.map(({ item }) => item);
  const drops = Array.from({ length: 200 }).flatMap(() => rollLoot(id));
  expect(drops.length).toBeGreaterThan(0);
  for (const { item } of drops) expect(inner).toContain(item);
});

starterTest("a chest opens from near, and goes when it is empty", async (game) => {
  const client = await game.join();
  const { player } = client;
  const guid = player.world.summonGameObject("starter:strongbox", { x: player.x + 20, y: player.y, z: player.z });
  await game.advance(500);
  await client.send("CMSG_GAMEOBJ_USE", { guid });
  expect(client.received("SMSG_LOOT_RESPONSE")).toHaveLength(0);
  await standBy(game, client, guid);
  await client.send("CMSG_GAMEOBJ_USE", { guid });
  await client.send("CMSG_LOOT_MONEY");
  await client.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot: 0 });
  await client.send("CMSG_LOOT_RELEASE", { source: guid });
  await game.advance(100);
  expect([player.money > 0, guid.exists]).toEqual([true, false]);
});
