import { Class, Field, Race } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { hero, importTest, sandbag, use } from "../../../pets/testing.test.js";
import { cast, last, summon } from "../../../testing.test.js";
import { replenish } from "../../../units/power.js";
import { Hand, sheet } from "../../../units/stats.js";

importTest("berserking hastens by 10% at full health and by 30% when badly hurt", async (game) => {
  const BERSERKING = 26296;
  const client = await hero(game, Class.Warrior, 60, [], Race.Troll);
  const { player } = client;
  const usual = player.get(Field.attackTime, 0);
  for (const [share, haste] of [
    [1, 1.1],
    [0.2, 1.3],
  ]) {
    replenish(player, share);
    await use(game, client, BERSERKING);
    expect(player.get(Field.attackTime, 0)).toBeCloseTo(usual / haste, 1);
  }
});

importTest("blood fury adds a quarter of attack power, and halves healing", async (game) => {
  const [BLOOD_FURY, RENEW] = [20572, 139];
  const client = await hero(game, Class.Warrior, 60, [], Race.Orc);
  const attackPower = () => sheet(client.player).weapons[Hand.Main].attackPower;
  const usual = attackPower();
  await use(game, client, BLOOD_FURY);
  expect(attackPower()).toBe(Math.floor(usual * 1.25));
  client.player.addAura(RENEW);
  expect((await game.until(() => last(client, "SMSG_PERIODICAURALOG"))).ticks[0].amount).toBe(Math.round(9 / 2));
});

importTest("cannibalize needs a humanoid's corpse, and restores 7% five times", async (game) => {
  const [CANNIBALIZE, KOBOLD] = [20577, 6];
  const client = await hero(game, Class.Warrior, 60, [], Race.Undead);
  (await sandbag(game, client)).kill();
  expect(await cast(game, client, CANNIBALIZE)).toBe("NoEdibleCorpses");
  (await summon(game, client, KOBOLD)).kill();
  await use(game, client, CANNIBALIZE);
  await game.advance(11_000);
  const bite = Math.round(client.player.maxHealth * 0.07);
  expect(client.received("SMSG_PERIODICAURALOG").map(({ ticks }) => ticks[0].amount)).toEqual(Array(5).fill(bite));
});

importTest("will of the forsaken can be cast in fear, and ends it", async (game) => {
  const [WILL, FEAR] = [7744, 5782];
  const client = await hero(game, Class.Warrior, 60, [], Race.Undead);
  client.player.addAura(FEAR, { caster: await sandbag(game, client) });
  expect([await cast(game, client, WILL), client.player.hasAura(FEAR)]).toEqual(["Success", false]);
});
