import { content } from "realmsmith/host";
import { Class, Field, Power, Race } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { ownStats } from "../../../creatures/sheet.js";
import { formParty } from "../../../parties/testing.test.js";
import { commandedBy, petOf } from "../../../pets/minions.js";
import { exactly } from "../../../pets/stats.js";
import { hero, importTest, plainHits, sandbag, use, useUntil } from "../../../pets/testing.test.js";
import { cast, castResult, fillPower, last, startCast } from "../../../testing.test.js";
import { Identity } from "../../../units/fields.js";
import { refreshStats } from "../../../units/stats.js";
import { addAura } from "../../aura.js";
import { castSpell } from "../../cast.js";

const SOUL_SHARD = 6265;
const DRAIN_SOUL = 11675;
const IMMOLATE = 11668;

const ticksOf = (client, spell) =>
  client.received("SMSG_PERIODICAURALOG").flatMap((log) => (log.spell === spell ? log.ticks[0].amount : []));

async function duel(game, spells) {
  const client = await hero(game, Class.Warlock, 60, spells);
  return { client, player: client.player, foe: await sandbag(game, client) };
}

importTest("Curse of Agony builds up over its twelve ticks, and another curse takes its place", async (game) => {
  const [agony, weakness] = [11713, 11708];
  const { client, foe } = await duel(game, [agony, weakness]);
  await useUntil(game, client, agony, foe, () => foe.hasAura(agony));
  await game.advance(24_100);
  expect(ticksOf(client, agony)).toEqual([44, 44, 44, 44, 87, 87, 87, 87, 131, 131, 131, 131]);
  await useUntil(game, client, agony, foe, () => foe.hasAura(agony));
  await useUntil(game, client, weakness, foe, () => foe.hasAura(weakness));
  expect(foe.hasAura(agony)).toBe(false);
});

importTest("Life Tap turns health into mana, more with its talent, and never kills", async (game) => {
  const client = await hero(game, Class.Warlock, 60, [11689, 18183]);
  const { player } = client;
  await use(game, client, 11689);
  expect([player.maxHealth - player.health, last(client, "SMSG_SPELLENERGIZELOG").amount]).toEqual([424, 508]);
  await game.advance(1500);
  player.health = 300;
  expect(await cast(game, client, 11689)).toBe("Fizzle");
});

importTest("Drain Soul takes one shard from a worthy victim and none from a grey one", async (game) => {
  const { client, player, foe } = await duel(game, [DRAIN_SOUL, 18372]);
  for (const level of [60, 10]) {
    const victim = level === 60 ? foe : await sandbag(game, client);
    victim.level = level;
    await useUntil(game, client, DRAIN_SOUL, victim, () => victim.hasAura(DRAIN_SOUL));
    victim.health = 1;
    await game.until(() => !victim.isAlive);
    expect(player.countItem(SOUL_SHARD)).toBe(1);
    expect(player.hasAura(18371), "Soul Siphon").toBe(true);
  }
});

importTest("a healthstone costs a shard, is better with the talent, and is not made twice", async (game) => {
  const client = await hero(game, Class.Warlock, 60, [11730, 18693]);
  const { player } = client;
  player.exchange({ reason: "test", give: [{ item: SOUL_SHARD }, { item: SOUL_SHARD }] });
  await use(game, client, 11730);
  await game.advance(1500);
  fillPower(player);
  expect(await cast(game, client, 11730)).toBe("DontReport");
  expect([player.countItem(19013), player.countItem(SOUL_SHARD)]).toEqual([1, 1]);
});

importTest("Conflagrate needs the caster's Immolate, and uses it up", async (game) => {
  const conflagrate = 18932;
  const { client, foe } = await duel(game, [IMMOLATE, conflagrate]);
  expect(await cast(game, client, conflagrate, foe)).toBe("TargetAuraState");
  for (let tries = 0; tries < 10 && plainHits(client, conflagrate).length === 0; tries++) {
    await useUntil(game, client, IMMOLATE, foe, () => foe.hasAura(IMMOLATE));
    await use(game, client, conflagrate, foe);
  }
  expect(plainHits(client, conflagrate)[0]).toBeBetween(447, 557);
  expect(foe.hasAura(IMMOLATE)).toBe(false);
});

importTest("Hellfire burns its caster and those around", async (game) => {
  const { client, player, foe } = await duel(game, [11684]);
  await use(game, client, 11684);
  await game.advance(4100);
  expect(ticksOf(client, 11684)).toEqual([212, 212, 212, 212]);
  expect(plainHits(client, 11682)[0]).toBe(212);
  foe.kill();
  await game.advance(3000);
  expect(player.inCombat).toBe(false);
});

importTest("Improved Drain Mana deals three tenths of what is drained", async (game) => {
  const { client, foe } = await duel(game, [11704, 18393]);
  foe.set(Field.identity, Power.Mana, Identity.PowerType);
  ownStats(foe).stats.mana = exactly(5000);
  refreshStats(foe);
  fillPower(foe);
  await useUntil(game, client, 11704, foe, () => foe.hasAura(11704));
  await game.advance(1100);
  expect(ticksOf(client, 18393)).toEqual([Math.round(ticksOf(client, 11704)[0] * 0.3)]);
});

importTest("a sacrificed imp leaves its gift until the next demon comes", async (game) => {
  const client = await hero(game, Class.Warlock, 60, [688, 18788]);
  await use(game, client, 688);
  const imp = petOf(client.player);
  await use(game, client, 18788);
  expect([imp.isAlive, client.player.hasAura(18789)]).toEqual([false, true]);
  await use(game, client, 688);
  expect(client.player.hasAura(18789)).toBe(false);
});

importTest("an infernal serves for five minutes, and then turns", async (game) => {
  const client = await hero(game, Class.Warlock, 60);
  const { player } = client;
  castSpell(player, content.spell(1122), { destination: player.position, triggered: true });
  await game.advance(20_000);
  const infernal = commandedBy(player);
  expect([infernal.entry, infernal.level, infernal.hasAura(19483)]).toEqual([89, 60, true]);
  await game.advance(281_000);
  expect([commandedBy(player), infernal.victim === player]).toEqual([null, true]);
});

importTest("a summons brings a party member from another map, and nobody else", async (game) => {
  const client = await hero(game, Class.Warlock, 60, [698]);
  const friend = await game.join({ race: Race.NightElf });
  const { player } = client;
  player.exchange({ reason: "test", give: [{ item: SOUL_SHARD }] });
  player.setGuid(Field.target, friend.player);
  expect(await cast(game, client, 698)).toBe("TargetNotInParty");
  await friend.send("CMSG_SUMMON_RESPONSE", { summoner: player });
  await formParty(game, client, friend);
  expect(friend.player.world.map).toBe(1);
  const helpers = [await hero(game, Class.Mage, 60), await hero(game, Class.Mage, 60)];
  await formParty(game, client, ...helpers);
  await use(game, client, 698);
  await game.advance(300);
  const portal = player.world.entities().find(({ entry }) => entry === 36727);
  for (const helper of helpers) await helper.send("CMSG_GAMEOBJ_USE", { guid: portal });
  await game.until(() => last(friend, "SMSG_SUMMON_REQUEST"));
  await friend.send("CMSG_SUMMON_RESPONSE", { summoner: player });
  await game.advance(1000);
  expect(friend.player.position).toEqual(player.position);
});

importTest("a tick of Corruption can bring Nightfall's trance, which makes one Shadow Bolt instant", async (game) => {
  const [corruption, bolt, trance] = [11672, 11661, 17941];
  const { client, player, foe } = await duel(game, [bolt, 18095]);
  await game.until(() => {
    if (!foe.hasAura(corruption)) addAura(foe, content.spell(corruption), { caster: player });
    return player.hasAura(trance);
  }, 400_000);
  await startCast(client, bolt, foe);
  expect([castResult(client), player.hasAura(trance)]).toEqual(["Success", false]);
});

importTest("Pyroclasm lets Soul Fire stun, and not Shadow Bolt", async (game) => {
  const { player, foe } = await duel(game, [18073]);
  const stuns = async (spell) => {
    for (let casts = 0; casts < 25; casts++) castSpell(player, content.spell(spell), { target: foe, triggered: true });
    await game.advance(500);
    return foe.hasAura(18093);
  };
  expect([await stuns(686), await stuns(6353)]).toEqual([false, true]);
});
