import { Class, content, now, Race } from "realmsmith";
import { Field, Power, StandState, TargetFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import {
  cast,
  castResult,
  castUntilHit,
  fillPower,
  findCreature,
  last,
  pull,
  startCast,
  starterTest,
  summon,
} from "../testing.test.js";

const [FIREBALL, ARMOR, INTELLECT, HEAL, HEROIC_STRIKE, SHOCK] = [133, 168, 1459, 2050, 78, 8042];
const [STAB, FINISH, SPRINT] = [1752, 2098, 2983];
const mana = ({ player }) => player.get(Field.power, Power.Mana);

starterTest("a fireball takes its cast time, costs mana, flies, and burns", async (game) => {
  const client = await game.join({ class: Class.Mage });
  const boar = await summon(game, client, "starter:boar", 24);
  const [full, began] = [mana(client), now()];
  expect(await cast(game, client, FIREBALL, boar)).toBe("Success");
  expect(now() - began).toBeBetween(1500, 1600);
  expect(mana(client)).toBe(full - 30);
  if (last(client, "SMSG_SPELL_GO").misses.length > 0) await castUntilHit(game, client, FIREBALL, boar);
  const [released, flight] = [now(), (client.player.distanceTo(boar) / content.spell(FIREBALL).speed) * 1000];
  const hit = await game.until(() => last(client, "SMSG_SPELLNONMELEEDAMAGELOG"));
  expect(now() - released).toBeBetween(flight - 100, flight + 200);
  expect(hit.amount).toBeBetween(14, 33);
  expect(boar.health).toBe(Math.max(0, 24 - hit.amount));
});

starterTest("cancelling or moving ends a cast at no cost, and turning does not", async (game) => {
  const client = await game.join({ class: Class.Mage });
  const boar = await summon(game, client, "starter:boar", 20);
  const full = mana(client);
  await startCast(client, FIREBALL, boar);
  await client.send("CMSG_CANCEL_CAST", { spell: FIREBALL });
  expect(castResult(client)).toBe("Interrupted");
  client.clear();
  await startCast(client, FIREBALL, boar);
  await client.moveTo({ ...client.player.position, y: client.player.y + 1 });
  await game.advance(3000);
  expect([castResult(client), mana(client), boar.inCombat]).toEqual(["Interrupted", full, false]);
  await startCast(client, FIREBALL, boar);
  await client.moveTo({ ...client.player.position, orientation: 0.2 });
  await game.advance(2000);
  expect(castResult(client)).toBe("Success");
});

starterTest("a refused cast names its reason and costs nothing", async (game) => {
  const client = await game.join({ class: Class.Mage });
  const { player } = client;
  const [near, far] = [await summon(game, client, "starter:boar"), await summon(game, client, "starter:boar", 60)];
  const full = mana(client);
  expect(await cast(game, client, HEAL)).toBe("NotKnown");
  expect(await cast(game, client, FIREBALL)).toBe("BadImplicitTargets");
  expect(await cast(game, client, FIREBALL, player)).toBe("BadTargets");
  expect(await cast(game, client, FIREBALL, findCreature(client, "starter:reeve"))).toBe("BadTargets");
  expect(await cast(game, client, FIREBALL, findCreature(client, "starter:spirit_healer"))).toBe("BadTargets");
  expect(await cast(game, client, INTELLECT, near)).toBe("BadTargets");
  expect(await cast(game, client, FIREBALL, far)).toBe("OutOfRange");
  near.kill();
  expect(await cast(game, client, FIREBALL, near)).toBe("TargetsDead");
  await client.send("CMSG_STANDSTATECHANGE", { state: StandState.Sit });
  expect(await cast(game, client, ARMOR)).toBe("NotStanding");
  await client.send("CMSG_STANDSTATECHANGE", { state: StandState.Stand });
  expect(mana(client)).toBe(full);
  player.set(Field.power, 0, Power.Mana);
  expect(await cast(game, client, ARMOR)).toBe("NoPower");
  player.kill();
  expect(await cast(game, client, ARMOR)).toBe("CasterDead");
});

starterTest("one cast at a time, and it is checked again at its end", async (game) => {
  const client = await game.join({ class: Class.Mage });
  const boar = await summon(game, client, "starter:boar", 20);
  await startCast(client, FIREBALL, boar);
  expect(await cast(game, client, ARMOR)).toBe("SpellInProgress");
  boar.despawn();
  await game.advance(2000);
  expect(castResult(client)).toBe("BadTargets");
});

starterTest("the global cooldown holds back other spells", async (game) => {
  const client = await game.join({ class: Class.Mage });
  await cast(game, client, ARMOR);
  expect(await cast(game, client, INTELLECT)).toBe("NotReady");
  await game.advance(1400);
  expect(await cast(game, client, INTELLECT)).toBe("Success");
});

starterTest("a cooldown lasts over a logout, and runs meanwhile", async (game) => {
  const [client] = [await game.join({ class: Class.Rogue }), await game.join()];
  await cast(game, client, SPRINT);
  await client.leave();
  await game.advance(100_000);
  await client.rejoin();
  expect(last(client, "SMSG_INITIAL_SPELLS").cooldowns[0].remaining).toBeBetween(199_000, 200_000);
  expect(await cast(game, client, SPRINT)).toBe("NotReady");
  await game.advance(200_000);
  expect(await cast(game, client, SPRINT)).toBe("Success");
});

starterTest("a heal goes to a friend or else to the caster, and never above full", async (game) => {
  const [priest, friend] = [await game.join({ class: Class.Priest }), await game.join()];
  friend.player.damage(79);
  await cast(game, priest, HEAL, friend.player);
  expect(friend.player.health).toBeGreaterThan(46);
  priest.player.damage(5);
  await cast(game, priest, HEAL);
  expect(priest.player.health).toBe(priest.player.maxHealth);
});

starterTest("a next-swing ability takes the place of a swing, and is paid for then", async (game) => {
  const client = await game.join();
  const boss = await pull(game, client, "starter:boss");
  fillPower(client.player);
  client.clear();
  await startCast(client, HEROIC_STRIKE, boss);
  expect(client.player.get(Field.power, Power.Rage)).toBe(1000);
  await game.until(() => castResult(client), 2000);
  // One that is avoided costs a fifth.
  const avoided = client.received("SMSG_SPELL_GO").find(({ spell }) => spell === HEROIC_STRIKE).misses.length > 0;
  expect([castResult(client), client.player.get(Field.power, Power.Rage)]).toEqual(["Success", avoided ? 970 : 850]);
  expect(client.received("SMSG_ATTACKERSTATEUPDATE").filter(({ victim }) => victim === boss.guid)).toHaveLength(0);
});

starterTest("a melee ability needs the target in front", async (game) => {
  const client = await game.join({ class: Class.Rogue });
  const boar = await summon(game, client, "starter:boar", -3);
  expect(await cast(game, client, STAB, boar)).toBe("UnitNotInFront");
});

starterTest("a finishing move needs combo points and spends them", async (game) => {
  const client = await game.join({ class: Class.Rogue });
  const boss = await summon(game, client, "starter:boss");
  const points = () => client.player.get(Field.controls, 1);
  expect(await cast(game, client, FINISH, boss)).toBe("NoComboPoints");
  await castUntilHit(game, client, STAB, boss);
  await castUntilHit(game, client, STAB, boss);
  expect(points()).toBe(2);
  await castUntilHit(game, client, FINISH, boss);
  expect(points()).toBe(0);
});

starterTest("a spell grows with its caster's level", async (game) => {
  const client = await game.join({ race: Race.Orc, class: Class.Shaman, access: "gm" });
  await client.say(".level 21");
  await castUntilHit(game, client, SHOCK, await summon(game, client, "starter:boss"));
  const { amount, flags } = last(client, "SMSG_SPELLNONMELEEDAMAGELOG");
  expect(amount / (flags ? 1.5 : 1)).toBeBetween(56.5, 59.5);
});

starterTest("a pack's spell goes by its client spell on the wire", async (game) => {
  const client = await game.join();
  expect([1, 2].map(() => client.player.learnSpell("starter:bog_fury"))).toEqual([true, false]);
  await client.send("CMSG_CAST_SPELL", { spell: 8599, targets: { flags: 0 } });
  expect(last(client, "SMSG_SPELL_GO").spell).toBe(8599);
  expect(client.player.hasAura("starter:bog_fury")).toBe(true);
  expect(client.player.get(Field.auras, 1)).toBe(8599);
});

test("an unsupported spell fails with a message and costs nothing", async (game) => {
  const client = await game.join();
  expect(await cast(game, client, 6603)).toBe("SpellUnavailable");
  expect(client.chat()).toContain(`${content.spell(6603).name} is not supported on this realm.`);
  expect(() => client.player.cast(6603)).toThrow("the rules lack the effect Attack");
});

test("an area spell reaches every enemy in its radius and no other", { needs: "import" }, async (game) => {
  const FROST_NOVA = 122;
  const client = await game.join({ class: Class.Mage, access: "gm" });
  await client.say(".level 10");
  client.player.learnSpell(FROST_NOVA);
  const kobolds = [];
  for (const distance of [3, -8, 15]) kobolds.push(await summon(game, client, 6, distance));
  await cast(game, client, FROST_NOVA);
  expect(kobolds.map((kobold) => kobold.inCombat)).toEqual([true, true, false]);
});

test("a spell on the ground must be in range", { needs: "import" }, async (game) => {
  const DYNAMITE = 4061;
  const client = await game.join();
  const { player } = client;
  player.learnSpell(DYNAMITE);
  const targets = { flags: TargetFlags.Destination, destination: { x: player.x + 90, y: player.y, z: player.z } };
  await client.send("CMSG_CAST_SPELL", { spell: DYNAMITE, targets });
  expect(castResult(client)).toBe("OutOfRange");
});
