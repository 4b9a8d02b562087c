import { content } from "realmsmith/host";
import { Class, SpellHitFlags, TargetFlags } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { mind } from "../../../creatures/mind.js";
import { hero, importTest, plainHits, sandbag, use, useUntil } from "../../../pets/testing.test.js";
import { cast, last } from "../../../testing.test.js";
import { findAura } from "../../aura-readers.js";
import { spellCritChance } from "../../outcomes.js";

const [FIRE_BLAST, FROSTBOLT, FROST_NOVA] = [2136, 116, 122];
/** 150 spell power, and 100% to be critical. */
const [SUPREME_POWER, SURE_CRIT] = [17628, 28682];

async function duel(game, spells) {
  const client = await hero(game, Class.Mage, 60, spells);
  return { client, player: client.player, foe: await sandbag(game, client, 8) };
}

const crits = (client) =>
  client.received("SMSG_SPELLNONMELEEDAMAGELOG").filter(({ flags }) => flags & SpellHitFlags.Critical);

importTest("the best frostbolt slows by 40% and gains 81.4% of spell power", async (game) => {
  const BEST = 10181;
  const { client, player, foe } = await duel(game, [BEST]);
  const speed = foe.speed("run");
  player.addAura(SUPREME_POWER);
  await useUntil(game, client, BEST, foe, () => plainHits(client, BEST).length > 0);
  // 429 to 463 at level 56, and 2.9 more for each of four levels.
  expect(plainHits(client, BEST)[0]).toBeBetween(440 + 121, 474 + 123);
  expect(foe.speed("run")).toBeCloseTo(speed * 0.6);
});

importTest("ignite burns for 40% of a critical strike in two ticks", async (game) => {
  const IGNITE = 12848;
  const { client, player, foe } = await duel(game, [FIRE_BLAST, IGNITE]);
  for (let stacks = 0; stacks < 10; stacks++) player.addAura(SURE_CRIT);
  await useUntil(game, client, FIRE_BLAST, foe, () => crits(client).length > 0);
  await game.advance(5000);
  const tick = Math.round(crits(client)[0].amount * 0.2);
  expect(client.received("SMSG_PERIODICAURALOG").map(({ ticks }) => ticks[0].amount)).toEqual([tick, tick]);
});

importTest("combustion builds up until three spells have been critical", async (game) => {
  const COMBUSTION = 11129;
  const { client, player, foe } = await duel(game, [FIRE_BLAST, COMBUSTION]);
  await use(game, client, COMBUSTION);
  await useUntil(game, client, FIRE_BLAST, foe, () => last(client, "SMSG_SPELLNONMELEEDAMAGELOG"));
  expect(findAura(player, SURE_CRIT).stacks).toBe(2);
  await useUntil(game, client, FIRE_BLAST, foe, () => !player.hasAura(COMBUSTION));
  expect([crits(client).length, player.hasAura(SURE_CRIT)]).toEqual([3, false]);
  expect(await cast(game, client, COMBUSTION)).toBe("NotReady");
});

importTest("shatter adds 50% against the frozen, and cold snap readies the nova again", async (game) => {
  const [SHATTER, COLD_SNAP] = [12985, 12472];
  const { client, player, foe } = await duel(game, [FROST_NOVA, SHATTER, COLD_SNAP]);
  const odds = () => spellCritChance(player, foe, content.spell(FROSTBOLT), true);
  const usual = odds();
  await useUntil(game, client, FROST_NOVA, null, () => foe.hasAura(FROST_NOVA));
  expect(odds()).toBeCloseTo(usual + 50);
  await game.advance(1500);
  const results = [];
  for (const spell of [FROST_NOVA, COLD_SNAP, FROST_NOVA]) results.push(await cast(game, client, spell));
  expect(results).toEqual(["NotReady", "Success", "Success"]);
});

importTest("a sheep heals a tenth a second, and damage wakes it", async (game) => {
  const POLYMORPH = 118;
  const { client, player, foe } = await duel(game, [POLYMORPH]);
  const { display } = foe;
  await useUntil(game, client, POLYMORPH, foe, () => foe.hasAura(POLYMORPH));
  foe.health = 1000;
  await game.advance(3000);
  expect([foe.health, foe.display === display]).toEqual([1000 + 0.3 * foe.maxHealth, false]);
  foe.damage(1, player);
  expect([foe.hasAura(POLYMORPH), foe.display]).toEqual([false, display]);
});

importTest("a ward gains a tenth of spell power, and reflects by its talent", async (game) => {
  const [FIRE_WARD, IMPROVED] = [543, 13043];
  const { client, player } = await duel(game, [FIRE_WARD, IMPROVED]);
  player.addAura(SUPREME_POWER);
  await use(game, client, FIRE_WARD);
  expect(findAura(player, FIRE_WARD).effects.map(({ amount }) => amount)).toEqual([165 + 15, 20]);
});

importTest("blink leaps 20 yards and out of a root", async (game) => {
  const BLINK = 1953;
  const { client, player, foe } = await duel(game, [BLINK]);
  const from = player.position;
  player.addAura(FROST_NOVA, { caster: foe });
  await use(game, client, BLINK);
  expect([Math.round(player.distanceTo(from)), player.hasAura(FROST_NOVA)]).toEqual([20, false]);
});

importTest("an improved blizzard chills by 65%", async (game) => {
  const [BLIZZARD, IMPROVED, CHILLED] = [10, 12488, 12486];
  const { client, foe } = await duel(game, [BLIZZARD, IMPROVED]);
  const speed = foe.speed("run");
  mind(foe).passive = true;
  await client.send("CMSG_CAST_SPELL", {
    spell: BLIZZARD,
    targets: { flags: TargetFlags.Destination, destination: foe.position },
  });
  await game.until(() => foe.hasAura(CHILLED), 8000);
  expect(foe.speed("run")).toBeCloseTo(speed * 0.35);
});
