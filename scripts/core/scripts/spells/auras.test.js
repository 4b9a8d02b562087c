import { Class } from "realmsmith";
import { Field, ShapeshiftForm, StandState } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { cast, castUntilHit, fillPower, last, starterTest, summon } from "../testing.test.js";

const [ARMOR, FORTITUDE, PAIN, RENEWAL, FROSTBOLT, STUN, SPRINT, MIGHT] = [168, 1243, 589, 774, 116, 853, 2983, 19740];
const FIRST_HARMFUL_SLOT = 32;
const armor = ({ player }) => player.get(Field.resistances, 0);

starterTest(
  "a buff shows in the fields, changes a stat once however often it is cast, and can be cancelled",
  async (game) => {
    const client = await game.join({ class: Class.Mage });
    const bare = armor(client);
    await castUntilHit(game, client, ARMOR);
    await castUntilHit(game, client, ARMOR);
    expect([armor(client), client.player.get(Field.auras, 0), client.player.get(Field.auras, 1)]).toEqual([
      bare + 30,
      ARMOR,
      0,
    ]);
    expect(last(client, "SMSG_UPDATE_AURA_DURATION")).toEqual({ slot: 0, remaining: 1_800_000 });
    await client.send("CMSG_CANCEL_AURA", { spell: ARMOR });
    expect([armor(client), client.player.get(Field.auras, 0), client.player.get(Field.auraFlags, 0)]).toEqual([
      bare,
      0,
      0,
    ]);
  },
);

starterTest("stamina and attack power reach health and damage, and go again", async (game) => {
  const { player } = await game.join();
  const before = [player.maxHealth, player.get(Field.minDamage)];
  player.addAura(FORTITUDE, { duration: 1000 });
  player.addAura(MIGHT, { duration: 1000 });
  expect(player.maxHealth).toBe(before[0] + 30);
  expect(player.get(Field.minDamage)).toBeCloseTo(before[1] + (20 / 14) * 1.9);
  player.heal(30);
  await game.advance(1100);
  expect([player.health, player.get(Field.minDamage)]).toEqual(before);
});

starterTest("a periodic aura ticks as often as its duration allows, the last time as it ends", async (game) => {
  const client = await game.join({ class: Class.Priest, access: "gm" });
  await client.say(".level 30");
  const boss = await summon(game, client, "starter:boss");
  await castUntilHit(game, client, PAIN, boss);
  expect(boss.get(Field.auras, FIRST_HARMFUL_SLOT)).toBe(PAIN);
  await game.advance(25_000);
  expect(client.received("SMSG_PERIODICAURALOG")).toHaveLength(6);
  expect([boss.health, boss.hasAura(PAIN)]).toEqual([220 - 30, false]);
});

starterTest("two casters each keep their own harmful aura, which its bearer cannot cancel", async (game) => {
  const client = await game.join();
  const { player } = client;
  for (const _ of [1, 2]) player.addAura(PAIN, { caster: await summon(game, client, "starter:hare") });
  await client.send("CMSG_CANCEL_AURA", { spell: PAIN });
  expect([0, 1].map((offset) => player.get(Field.auras, FIRST_HARMFUL_SLOT + offset))).toEqual([PAIN, PAIN]);
});

starterTest("an aura outlives its caster", async (game) => {
  const client = await game.join();
  const hare = await summon(game, client, "starter:hare");
  client.player.addAura(PAIN, { caster: hare });
  hare.despawn();
  await game.advance(3100);
  expect(last(client, "SMSG_PERIODICAURALOG")).toMatchObject({ caster: null, spell: PAIN });
});

starterTest("auras last over a logout with the time and the ticks that they had left", async (game) => {
  const [client] = [await game.join({ class: Class.Mage }), await game.join()];
  const bare = armor(client);
  await cast(game, client, ARMOR);
  client.player.addAura(RENEWAL);
  await game.advance(7000);
  await client.leave();
  await game.advance(60_000);
  client.clear();
  await client.rejoin();
  expect([armor(client), client.player.get(Field.auras, 0)]).toEqual([bare + 30, ARMOR]);
  expect(client.received("SMSG_UPDATE_AURA_DURATION")[0].remaining).toBeBetween(1_792_000, 1_793_000);
  await game.advance(10_000);
  expect(client.received("SMSG_PERIODICAURALOG")).toHaveLength(2);
});

starterTest("speed follows the strongest boost and the strongest slow", async (game) => {
  const client = await game.join();
  const { player } = client;
  player.addAura(SPRINT);
  player.addAura(FROSTBOLT);
  await game.advance(200);
  expect(last(client, "SMSG_FORCE_RUN_SPEED_CHANGE").speed).toBeCloseTo(7 * 1.5 * 0.6);
  await game.advance(16_000);
  expect(player.speed("run")).toBeCloseTo(7);
});

starterTest("a stunned creature neither moves nor swings until it wears off", async (game) => {
  const client = await game.join();
  const wolf = await summon(game, client, "starter:wolf", 15);
  await game.until(() => wolf.isMoving);
  wolf.addAura(STUN);
  const place = wolf.position;
  await game.advance(2900);
  expect(wolf.distanceTo(place)).toBe(0);
  await game.until(() => last(client, "SMSG_ATTACKERSTATEUPDATE"), 4000);
});

starterTest("a stunned player cannot cast", async (game) => {
  const client = await game.join({ class: Class.Mage });
  client.player.addAura(STUN);
  expect(await cast(game, client, ARMOR)).toBe("Stunned");
});

test("a warrior begins in a stance that outlasts death and logout, unlike a buff", async (game) => {
  const client = await game.join();
  client.player.addAura(MIGHT);
  client.player.kill();
  client.player.revive();
  await client.rejoin();
  expect(client.player.get(Field.posture, 2)).toBe(ShapeshiftForm.BattleStance);
  expect(client.player.hasAura(MIGHT)).toBe(false);
});

const imported = (name, run) => test(name, { needs: "import" }, run);

imported("one stance replaces another, and abilities need theirs", async (game) => {
  const [DEFENSIVE_STANCE, THUNDER_CLAP] = [71, 6343];
  const client = await game.join();
  for (const spell of [DEFENSIVE_STANCE, THUNDER_CLAP]) client.player.learnSpell(spell);
  await cast(game, client, DEFENSIVE_STANCE);
  fillPower(client.player);
  await game.advance(1500);
  expect(client.player.hasAura(2457)).toBe(false);
  expect(await cast(game, client, THUNDER_CLAP)).toBe("OnlyShapeshift");
});

imported("a shield absorbs damage until it is spent", async (game) => {
  const SHIELD = 17;
  const { player } = await game.join();
  player.addAura(SHIELD);
  player.damage(40);
  expect([player.health, player.hasAura(SHIELD)]).toEqual([60, true]);
  player.damage(10);
  expect([player.health, player.hasAura(SHIELD)]).toEqual([54, false]);
});

imported("a higher rank replaces a lower one, and not the other way round", async (game) => {
  const SECOND_RANK = 1244;
  const { player } = await game.join({ class: Class.Priest });
  for (const spell of [FORTITUDE, SECOND_RANK, FORTITUDE]) player.addAura(spell);
  expect([player.get(Field.auras, 0), player.get(Field.auras, 1)]).toEqual([SECOND_RANK, 0]);
});

imported("frost armor chills whoever strikes its bearer", async (game) => {
  const CHILLED = 6136;
  const client = await game.join({ class: Class.Mage });
  await cast(game, client, ARMOR);
  const kobold = await summon(game, client, 6);
  kobold.attack(client.player);
  await game.until(() => kobold.hasAura(CHILLED));
  expect(kobold.get(Field.attackTime, 0)).toBe(2500);
});

imported("eating seats a player, and standing up ends it", async (game) => {
  const FOOD = 433;
  const client = await game.join();
  client.player.cast(FOOD);
  expect(client.player.get(Field.posture, 0)).toBe(StandState.Sit);
  await client.send("CMSG_STANDSTATECHANGE", { state: StandState.Stand });
  expect(client.player.hasAura(FOOD)).toBe(false);
});
