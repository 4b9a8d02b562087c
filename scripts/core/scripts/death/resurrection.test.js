import { content } from "realmsmith/host";
import { Class, EquipmentSlot, Field, Power, Race, TargetFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { OWN } from "../items/slots.js";
import { hero, importTest, NOWHERE, use } from "../pets/testing.test.js";
import { addAura } from "../spells/aura.js";
import { cast, last, standBy, summon } from "../testing.test.js";

const REDEMPTION = 20773;
const ANKH = 17030;
const SENTINEL_HILL = 4;

const vitals = ({ player }) => [player.health, player.get(Field.power, Power.Mana)];
const answer = (client, caster, accept) => client.send("CMSG_RESURRECT_RESPONSE", { caster, accept });

async function healerAndFriend(game) {
  const [healer, friend] = [await hero(game, Class.Paladin, 60, [REDEMPTION]), await hero(game, Class.Mage, 60)];
  await standBy(game, healer, friend.player, 10);
  return [healer, friend];
}

importTest(
  "a resurrection is an offer, which brings the dead to its caster with the spell's health and mana",
  async (game) => {
    const [healer, friend] = await healerAndFriend(game);
    expect(await cast(game, healer, REDEMPTION, friend.player)).toBe("TargetNotDead");
    friend.player.kill();
    await answer(friend, healer.player, true);
    await use(game, healer, REDEMPTION, friend.player);
    await answer(friend, healer.player, false);
    await answer(friend, healer.player, true);
    expect(friend.player.isAlive).toBe(false);

    await use(game, healer, REDEMPTION, friend.player);
    expect(last(friend, "SMSG_RESURRECT_REQUEST")).toMatchObject({ caster: healer.player.guid, delayed: true });
    await answer(friend, healer.player, true);
    expect(vitals(friend)).toEqual([600, 800]);
    await game.advance(300);
    expect(friend.player.distanceTo(healer.player)).toBeLessThan(0.1);
  },
);

importTest("a ghost is resurrected through its corpse", async (game) => {
  const [healer, friend] = await healerAndFriend(game);
  friend.player.kill();
  await friend.send("CMSG_REPOP_REQUEST");
  await game.advance(1000);
  const corpse = healer.player.world.entities().find(({ kind }) => kind === "corpse");
  await healer.send("CMSG_CAST_SPELL", { spell: REDEMPTION, targets: { flags: TargetFlags.Corpse, corpse } });
  await game.until(() => last(friend, "SMSG_RESURRECT_REQUEST"));
  await answer(friend, healer.player, true);
  await game.advance(300);
  expect([friend.player.isAlive, corpse.exists, healer.player.sees(friend.player)]).toEqual([true, false, true]);
});

importTest("a soulstone brings its bearer back once", async (game) => {
  const client = await hero(game, Class.Warlock, 60);
  const { player } = client;
  addAura(player, content.spell(20707));
  player.kill();
  expect(player.get(Field.selfResurrectSpell)).toBe(3026);
  await client.send("CMSG_SELF_RES");
  expect(vitals(client)).toEqual([400, 700]);
  player.kill();
  await client.send("CMSG_SELF_RES");
  expect([player.isAlive, player.get(Field.selfResurrectSpell)]).toEqual([false, 0]);
});

importTest("Reincarnation takes an ankh, and an hour to recover", async (game) => {
  const client = await hero(game, Class.Shaman, 60, [20608]);
  const { player } = client;
  const isOffered = () => {
    player.kill();
    return player.get(Field.selfResurrectSpell) !== 0;
  };
  expect(isOffered()).toBe(false);
  player.revive();
  player.exchange({ reason: "test", give: [{ item: ANKH, count: 2 }] });
  expect(isOffered()).toBe(true);
  await client.send("CMSG_SELF_RES");
  expect([player.health, player.countItem(ANKH)]).toEqual([Math.round(player.maxHealth / 5), 1]);
  expect(isOffered()).toBe(false);
});

importTest("a death wears a tenth off what is worn, and a spirit healer a quarter more", async (game) => {
  const client = await game.join();
  const { player } = client;
  const sword = player.itemAt(OWN, EquipmentSlot.MainHand);
  player.kill();
  expect([sword.get(Field.itemMaxDurability), sword.get(Field.itemDurability)]).toEqual([20, 18]);
  await client.send("CMSG_REPOP_REQUEST");
  await game.advance(500);
  const npc = await summon(game, client, 6491);
  await client.send("CMSG_SPIRIT_HEALER_ACTIVATE", { npc });
  expect([player.isAlive, sword.get(Field.itemDurability)]).toEqual([true, 13]);
});

test("the wait for a corpse grows with deaths that follow closely, and shrinks again", async (game) => {
  const client = await game.join();
  for (const pause of [0, 0, 0, 0, 15 * 60_000]) {
    await game.advance(pause);
    client.player.kill();
    await client.send("CMSG_REPOP_REQUEST");
    await game.advance(500);
    client.player.revive();
    client.player.teleport(NOWHERE);
  }
  const delays = client.received("SMSG_CORPSE_RECLAIM_DELAY").map(({ milliseconds }) => milliseconds / 1000);
  expect(delays).toEqual([30, 60, 120, 120, 30]);
});

importTest("who dies in a dungeon wakes outside, as a wisp if a night elf, and is shown the entrance", async (game) => {
  const deadmines = 36;
  const client = await game.join({ race: Race.NightElf, access: "gm" });
  client.player.teleport({ map: deadmines, x: -16.4, y: -383.07, z: 61.78 });
  await game.advance(1000);
  await game.advance(500);
  client.player.kill();
  await client.send("CMSG_REPOP_REQUEST");
  await game.advance(2000);
  const { player } = client;
  const [entrance] = content.map(deadmines).ghostEntrance;
  expect([player.world.map, player.isAlive, player.hasAura(20584)]).toEqual([0, false, true]);
  expect(player.distanceTo(content.graveyard(SENTINEL_HILL).position)).toBeLessThan(1);
  await client.send("MSG_CORPSE_QUERY");
  expect(last(client, "MSG_CORPSE_QUERY")).toMatchObject({
    map: 0,
    corpseMap: deadmines,
    position: { x: entrance.position.x },
  });
});
