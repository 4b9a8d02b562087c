import { Class, Field, Power, Race, ShapeshiftForm } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { hero, importTest, sandbag, use, useUntil } from "../../../pets/testing.test.js";
import { cast } from "../../../testing.test.js";
import { replenish } from "../../../units/power.js";
import { formOf } from "../../auras/shapeshift.js";

const PAIN = 589;

const heals = (client, id) =>
  client.received("SMSG_SPELLHEALLOG").filter(({ spell, critical }) => spell === id && !critical);

importTest("the best shield absorbs 942, and cannot be renewed for 15 seconds", async (game) => {
  const SHIELD = 10901;
  const client = await hero(game, Class.Priest, 60, [SHIELD]);
  const { player } = client;
  replenish(player);
  await use(game, client, SHIELD);
  player.damage(1000);
  expect(player.maxHealth - player.health).toBe(1000 - 942);
  await game.advance(14_000);
  expect(await cast(game, client, SHIELD)).toBe("TargetAuraState");
  await game.advance(1000);
  expect(await cast(game, client, SHIELD)).toBe("Success");
});

importTest("shadowform adds 15% to a pain, of which vampiric embrace gives a fifth back", async (game) => {
  const [BEST_PAIN, SHADOWFORM, EMBRACE, EMBRACE_HEAL, LESSER_HEAL] = [10894, 15473, 15286, 15290, 2050];
  const client = await hero(game, Class.Priest, 60, [BEST_PAIN, SHADOWFORM, EMBRACE]);
  const foe = await sandbag(game, client);
  await use(game, client, SHADOWFORM);
  for (const spell of [EMBRACE, BEST_PAIN]) await useUntil(game, client, spell, foe, () => foe.hasAura(spell));
  await game.advance(19_000);
  const tick = Math.round(142 * 1.15);
  expect(foe.maxHealth - foe.health).toBe(6 * tick);
  expect(heals(client, EMBRACE_HEAL).map(({ amount }) => amount)).toEqual(Array(6).fill(Math.round(tick / 5)));
  expect(await cast(game, client, LESSER_HEAL)).toBe("NotShapeshift");
});

importTest("holy nova heals as well as harms", async (game) => {
  const [NOVA, NOVA_HEAL] = [27801, 27805];
  const client = await hero(game, Class.Priest, 60, [NOVA]);
  const foe = await sandbag(game, client);
  await useUntil(game, client, NOVA, null, () => heals(client, NOVA_HEAL).length > 0 && foe.healthPercent < 100);
  expect(heals(client, NOVA_HEAL)[0].amount).toBeBetween(302, 350);
});

importTest("shadowguard answers three blows", async (game) => {
  const [SHADOWGUARD, ANSWER] = [19312, 28382];
  const client = await hero(game, Class.Priest, 60, [SHADOWGUARD], Race.Troll);
  await use(game, client, SHADOWGUARD);
  (await sandbag(game, client)).attack(client.player);
  await game.until(() => !client.player.hasAura(SHADOWGUARD));
  await game.advance(1000);
  expect(client.received("SMSG_SPELL_GO").filter(({ spell }) => spell === ANSWER)).toHaveLength(3);
});

importTest("a spirit of redemption heals for free for 10 seconds, and then dies", async (game) => {
  const [TALENT, FLASH_HEAL] = [20711, 2061];
  const client = await hero(game, Class.Priest, 60, [TALENT, FLASH_HEAL]);
  const { player } = client;
  player.addAura(PAIN, { caster: await sandbag(game, client) });
  player.damage(100_000);
  expect([formOf(player), player.healthPercent, player.hasAura(PAIN)]).toEqual([
    ShapeshiftForm.SpiritOfRedemption,
    100,
    false,
  ]);
  player.set(Field.power, 0, Power.Mana);
  expect(await cast(game, client, FLASH_HEAL)).toBe("Success");
  await game.advance(8000);
  expect(player.isAlive).toBe(true);
  await game.advance(1000);
  expect([player.isAlive, formOf(player)]).toEqual([false, ShapeshiftForm.None]);
});
