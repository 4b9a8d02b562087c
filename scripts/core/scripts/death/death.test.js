import { content } from "realmsmith";
import { Field, PlayerFlags } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { findCreature, last, standBy, starterTest, summon } from "../testing.test.js";

const SICKNESS = 15007;
const corpseNear = ({ player }) => player.world.entities().find(({ kind }) => kind === "corpse");

async function becomeGhost(game, client) {
  const place = client.player.position;
  client.player.kill();
  await client.send("CMSG_REPOP_REQUEST");
  await game.advance(1000);
  return place;
}

starterTest("a creature kills a player, who lies rooted, and goes home", async (game) => {
  const client = await game.join();
  const { player } = client;
  player.damage(79);
  const wolf = await summon(game, client, "starter:wolf", 10);
  await game.until(() => !player.isAlive);
  await game.advance(10_000);
  expect([player.health, player.inCombat, wolf.inCombat]).toEqual([0, false, false]);
  expect(client.received("SMSG_FORCE_MOVE_ROOT")).toHaveLength(1);
  expect(wolf.distanceTo(wolf.home)).toBeLessThan(0.1);
});

starterTest("a ghost appears at the graveyard, leaves a corpse, and sees what the living do not", async (game) => {
  const [client, living] = [await game.join(), await game.join()];
  const place = await becomeGhost(game, client);
  const { player } = client;
  const healer = findCreature(client, "starter:spirit_healer");
  expect(player.distanceTo(content.graveyard(1).position)).toBeLessThan(0.1);
  expect([player.isAlive, player.get(Field.playerFlags) & PlayerFlags.Ghost]).toEqual([false, PlayerFlags.Ghost]);
  expect([player.sees(healer), living.player.sees(healer), living.player.sees(player)]).toEqual([true, false, false]);
  expect(corpseNear(client).getGuid(Field.corpseOwner)).toBe(player.guid);
  await client.send("MSG_CORPSE_QUERY");
  expect(last(client, "MSG_CORPSE_QUERY")).toMatchObject({ found: true, position: { x: place.x, y: place.y } });
});

starterTest("a corpse is reclaimed only from near and after the delay", async (game) => {
  const client = await game.join();
  const place = await becomeGhost(game, client);
  const { player } = client;
  await standBy(game, client, place);
  await client.send("CMSG_RECLAIM_CORPSE");
  await standBy(game, client, place, 50);
  await game.advance(30_000);
  await client.send("CMSG_RECLAIM_CORPSE");
  expect([player.isAlive, player.health]).toEqual([false, 1]);
  await standBy(game, client, place);
  await client.send("CMSG_RECLAIM_CORPSE");
  expect([player.isAlive, player.health, corpseNear(client)]).toEqual([true, 40, undefined]);
  await game.advance(200);
  expect(player.speed("run")).toBeCloseTo(7);
});

starterTest("creatures ignore a ghost, and notice it when it lives again", async (game) => {
  const client = await game.join();
  await becomeGhost(game, client);
  const wolf = await summon(game, client, "starter:wolf");
  await game.advance(3000);
  expect(wolf.inCombat).toBe(false);
  client.player.revive();
  await game.until(() => wolf.inCombat, 2000);
});

starterTest(
  "a spirit healer revives a ghost beside it, with a minute of sickness for each level above ten",
  async (game) => {
    const client = await game.join({ access: "gm" });
    await client.say(".level 12");
    await becomeGhost(game, client);
    const npc = findCreature(client, "starter:spirit_healer");
    await standBy(game, client, npc, 20);
    await client.send("CMSG_SPIRIT_HEALER_ACTIVATE", { npc });
    expect(client.player.isAlive).toBe(false);
    await standBy(game, client, npc);
    await client.send("CMSG_GOSSIP_HELLO", { npc });
    await client.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: 0 });
    expect(client.received("SMSG_SPIRIT_HEALER_CONFIRM")).toHaveLength(1);
    await client.send("CMSG_SPIRIT_HEALER_ACTIVATE", { npc });
    expect([client.player.isAlive, client.player.hasAura(SICKNESS)]).toEqual([true, true]);
    expect(last(client, "SMSG_UPDATE_AURA_DURATION").remaining).toBe(120_000);
  },
);

starterTest("the living can neither release nor reclaim", async (game) => {
  const client = await game.join();
  const place = client.player.position;
  await client.send("CMSG_REPOP_REQUEST");
  await client.send("CMSG_RECLAIM_CORPSE");
  await client.send("MSG_CORPSE_QUERY");
  expect([client.player.position, client.player.health]).toEqual([place, 80]);
  expect(last(client, "MSG_CORPSE_QUERY").found).toBe(false);
});

starterTest("logging out is no way back to life", async (game) => {
  const client = await game.join();
  client.player.kill();
  for (const _ of ["fallen", "ghost"]) {
    await client.rejoin();
    await game.advance(3000);
    expect([client.player.isAlive, client.player.health]).toEqual([false, 1]);
    expect(client.player.world.entities().filter(({ kind }) => kind === "corpse")).toHaveLength(1);
  }
});

starterTest("a fallen player is released after six minutes", async (game) => {
  const client = await game.join();
  client.player.kill();
  await game.advance(359_000);
  expect(corpseNear(client)).toBe(undefined);
  await game.until(() => corpseNear(client), 2000);
});
