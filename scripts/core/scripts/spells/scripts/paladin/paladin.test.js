import { content } from "realmsmith/host";
import { Class, Field, SpellSchool } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { formParty } from "../../../parties/testing.test.js";
import { hero, importTest, plainHits, sandbag, use, useUntil } from "../../../pets/testing.test.js";
import { cast, last } from "../../../testing.test.js";
import { AuraState, hasAuraState } from "../../../units/aura-states.js";
import { sheet } from "../../../units/stats.js";
import { addAura } from "../../aura.js";
import { offerProcs, ProcFlag } from "../../procs.js";

const RIGHTEOUSNESS = { seal: 20293, strike: 25713, judgement: 20286 };
const JUDGEMENT = 20271;
const HOLY_LIGHT = 10329;
const FLASH_OF_LIGHT = 19943;
const DIVINE_FAVOR = 20216;

const heals = (client, spell) => client.received("SMSG_SPELLHEALLOG").filter((log) => log.spell === spell);

async function duel(game, spells) {
  const client = await hero(game, Class.Paladin, 60, [JUDGEMENT, ...spells]);
  return { client, player: client.player, foe: await sandbag(game, client) };
}

async function judge(game, client, seal, foe, holds) {
  for (let tries = 0; tries < 10 && !holds(); tries++) {
    await use(game, client, seal);
    await use(game, client, JUDGEMENT, foe);
  }
  expect(holds()).toBeTruthy();
}

importTest("Seal of Righteousness adds holy damage by weapon speed, and Judgement spends it", async (game) => {
  const { client, player, foe } = await duel(game, [RIGHTEOUSNESS.seal]);
  expect(await cast(game, client, JUDGEMENT, foe)).toBe("CasterAuraState");
  await use(game, client, RIGHTEOUSNESS.seal);
  await client.send("CMSG_ATTACKSWING", { target: foe });
  await game.until(() => plainHits(client, RIGHTEOUSNESS.strike).length > 0);
  // 1,786 and 47 for each of two levels, with the starting hammer's 2.9 seconds.
  const share = 1 / 87 + ((1 / 25 - 1 / 87) * (2.9 - 1.5)) / 2.5;
  expect(plainHits(client, RIGHTEOUSNESS.strike)[0]).toBe(Math.round(1880 * share));

  await judge(game, client, RIGHTEOUSNESS.seal, foe, () => plainHits(client, RIGHTEOUSNESS.judgement).length > 0);
  expect(plainHits(client, RIGHTEOUSNESS.judgement)[0]).toBeBetween(162 + 8, 178 + 8);
  expect([player.hasAura(RIGHTEOUSNESS.seal), hasAuraState(player, AuraState.Judgement)]).toEqual([false, false]);
});

importTest("Seal of the Crusader is faster and no stronger, and blows keep its judgement up", async (game) => {
  const [seal, judgement] = [20308, 20303];
  const { client, player, foe } = await duel(game, [seal]);
  await use(game, client, seal);
  expect(player.get(Field.attackTime)).toBe(Math.round(2900 / 1.4));
  expect(player.get(Field.minDamage)).toBeCloseTo(sheet(player).weapons[0].min / 1.4, 0.01);
  await judge(game, client, seal, foe, () => foe.hasAura(judgement));
  await client.send("CMSG_ATTACKSWING", { target: foe });
  await game.advance(15_000);
  expect(foe.hasAura(judgement)).toBe(true);
  await client.send("CMSG_ATTACKSTOP");
  await game.advance(10_100);
  expect(foe.hasAura(judgement)).toBe(false);
});

importTest("Judgement of Command deals half unless its target is stunned", async (game) => {
  const [seal, strike, hammer] = [20920, 20966, 10308];
  const { client, foe } = await duel(game, [seal, hammer]);
  await judge(game, client, seal, foe, () => plainHits(client, strike).length > 0);
  expect(plainHits(client, strike)[0]).toBeBetween(169, 187);
  client.clear();
  addAura(foe, content.spell(hammer), { duration: 60_000 });
  await judge(game, client, seal, foe, () => plainHits(client, strike).length > 0);
  expect(plainHits(client, strike)[0]).toBeBetween(339, 373);
});

importTest("Judgement of Light heals whoever strikes its bearer", async (game) => {
  const { client, player, foe } = await duel(game, [20349]);
  await judge(game, client, 20349, foe, () => foe.hasAura(20346));
  await client.send("CMSG_ATTACKSWING", { target: foe });
  await game.until(() => heals(client, 20343).length > 0);
  expect(heals(client, 20343)[0]).toMatchObject({ target: player.guid, amount: 61 });
});

importTest("Blessing of Light adds to Flash of Light, by the spell's coefficient", async (game) => {
  const client = await hero(game, Class.Paladin, 60, [FLASH_OF_LIGHT, 19979]);
  const plain = () => heals(client, FLASH_OF_LIGHT).find(({ critical }) => !critical);
  await useUntil(game, client, FLASH_OF_LIGHT, null, plain);
  expect(plain().amount).toBeBetween(343 + 5, 383 + 5);
  await use(game, client, 19979);
  client.clear();
  await useUntil(game, client, FLASH_OF_LIGHT, null, plain);
  expect(plain().amount).toBeBetween(348 + 49, 388 + 50);
});

importTest("Divine Favor makes one Holy Light critical, and Illumination gives its mana back", async (game) => {
  const client = await hero(game, Class.Paladin, 60, [HOLY_LIGHT, DIVINE_FAVOR, 20215]);
  await use(game, client, DIVINE_FAVOR);
  await use(game, client, HOLY_LIGHT);
  expect(heals(client, HOLY_LIGHT)[0].critical).toBe(true);
  expect(heals(client, HOLY_LIGHT)[0].amount).toBeBetween((1246 + 25) * 1.5, (1388 + 26) * 1.5);
  expect(last(client, "SMSG_SPELLENERGIZELOG").amount).toBe(content.spell(HOLY_LIGHT).cost);
  expect(client.player.hasAura(DIVINE_FAVOR)).toBe(false);
});

importTest("Holy Shock heals a friend and hurts an enemy", async (game) => {
  const { client, foe } = await duel(game, [20930, DIVINE_FAVOR]);
  await use(game, client, DIVINE_FAVOR);
  await use(game, client, 20930);
  expect(heals(client, 25903)[0].amount).toBeBetween(365 * 1.5, 395 * 1.5 + 1);
  await useUntil(game, client, 20930, foe, () => plainHits(client, 25902).length > 0);
  expect(plainHits(client, 25902)[0]).toBeBetween(365, 395);
});

importTest("Divine Shield leaves Forbearance, which refuses another shield for a minute", async (game) => {
  const client = await hero(game, Class.Paladin, 60, [1020, 10278]);
  await use(game, client, 1020);
  await game.advance(13_000);
  expect(await cast(game, client, 10278)).toBe("TargetAuraState");
  await game.advance(47_100);
  expect(await cast(game, client, 10278)).toBe("Success");
});

importTest("an aura reaches the party, and a paladin has one blessing on each", async (game) => {
  const [client, friend] = [
    await hero(game, Class.Paladin, 60, [10293, 19838, 20217]),
    await hero(game, Class.Warrior, 60),
  ];
  await formParty(game, client, friend);
  const armor = friend.player.get(Field.resistances);
  await use(game, client, 10293);
  await game.advance(1100);
  expect(friend.player.get(Field.resistances)).toBe(armor + 735);
  await use(game, client, 19838, friend.player);
  expect(friend.player.get(Field.attackPowerMods)).toBe(155);
  await use(game, client, 20217, friend.player);
  expect([friend.player.hasAura(19838), friend.player.hasAura(20217)]).toEqual([false, true]);
});

importTest("Eye for an Eye returns three tenths of a critical spell", async (game) => {
  const { client, player, foe } = await duel(game, [25988]);
  const bolt = { other: foe, taken: true, spell: content.spell(686), school: SpellSchool.Shadow, absorbed: 0, hand: 0 };
  offerProcs(player, ProcFlag.TakeHarmfulSpell, { ...bolt, outcome: "hit", amount: 1000 });
  for (let hits = 0; hits < 8; hits++)
    offerProcs(player, ProcFlag.TakeHarmfulSpell, { ...bolt, outcome: "critical", amount: 200 });
  await game.advance(100);
  expect([...new Set(plainHits(client, 25997))]).toEqual([60]);
});

importTest("Divine Intervention costs the paladin its life and takes a friend out of the fight", async (game) => {
  const { client, player, foe } = await duel(game, [19752]);
  const friend = await hero(game, Class.Priest, 60);
  await formParty(game, client, friend);
  player.exchange({ reason: "test", give: [{ item: 17033 }] });
  foe.damage(1, friend.player);
  await use(game, client, 19752, friend.player);
  await game.advance(2000);
  expect([player.isAlive, friend.player.hasAura(19753), friend.player.inCombat]).toEqual([false, true, false]);
});
