import { Class } from "realmsmith";
import { DynamicFlags, Field, Power, StandState, UnitFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { cast, findCreature, last, pull, starterTest, summon } from "../testing.test.js";
import { Hand, sheet } from "../units/stats.js";
import { rollOutcome, swingTable } from "./attack-table.js";
import { claimants } from "./claims.js";
import { armorReduction } from "./mitigation.js";

const swingsOf = (client, attacker) =>
  client.received("SMSG_ATTACKERSTATEUPDATE").filter((swing) => swing.attacker === attacker.guid);
const tableOf = (attacker, target) => swingTable(attacker, target, sheet(attacker).weapons[Hand.Main]);

starterTest("a warrior fights a boar to its death, at the weapon's pace, and gains rage", async (game) => {
  const client = await game.join();
  const { player } = client;
  const boar = await pull(game, client, "starter:boar");
  await game.advance(2 * 1900 - 200);
  expect(swingsOf(client, player)).toHaveLength(2);
  expect(boar.victim).toBe(player);
  await game.until(() => !boar.isAlive);
  await game.advance(0);
  expect(swingsOf(client, player).reduce((sum, { total }) => sum + total, 0)).toBeGreaterThan(23);
  expect(player.get(Field.power, Power.Rage)).toBeGreaterThan(100);
  expect(player.get(Field.unitFlags) & UnitFlags.InCombat).toBe(0);
  expect(player.victim).toBe(null);
});

starterTest("stopping and starting an attack gains no swing", async (game) => {
  const client = await game.join();
  const boar = await pull(game, client, "starter:boar");
  for (let tries = 0; tries < 5; tries++) {
    await client.send("CMSG_ATTACKSTOP");
    await client.send("CMSG_ATTACKSWING", { target: boar });
  }
  expect(swingsOf(client, client.player)).toHaveLength(1);
});

starterTest("a swing waits for range and facing, and says so once", async (game) => {
  const client = await game.join();
  const boar = await summon(game, client, "starter:boar", 12);
  await client.send("CMSG_ATTACKSWING", { target: boar });
  await game.advance(3000);
  await client.moveTo({ x: boar.x - 3, y: boar.y, z: boar.z, orientation: Math.PI });
  await game.advance(3000);
  expect(client.received("SMSG_ATTACKSWING_NOTINRANGE")).toHaveLength(1);
  expect(client.received("SMSG_ATTACKSWING_BADFACING")).toHaveLength(1);
  expect(boar.inCombat).toBe(false);
  await client.moveTo({ ...client.player.position, orientation: 0 });
  await game.until(() => boar.inCombat, 500);
});

starterTest("friends, players, oneself and nobody cannot be attacked", async (game) => {
  const client = await game.join();
  const orc = await game.join({ race: 2 });
  const reeve = await game.until(() => findCreature(client, "starter:reeve"));
  for (const target of [reeve, orc.player, client.player, null]) await client.send("CMSG_ATTACKSWING", { target });
  expect(client.received("SMSG_ATTACKSTOP")).toHaveLength(4);
  expect(client.received("SMSG_ATTACKSTART")).toHaveLength(0);
});

starterTest("the attack table against a creature three levels up has the known numbers", async (game) => {
  const client = await game.join({ access: "gm" });
  await client.say(".level 9");
  const reeve = await summon(game, client, "starter:reeve");
  const table = tableOf(client.player, reeve);
  expect(table.miss).toBeCloseTo(8);
  expect(table.dodge).toBeCloseTo(6.5);
  expect(table.glancing).toBe(40);
  expect(table.critical).toBeCloseTo(client.player.get(Field.critChance) - 3);
  expect(tableOf(reeve, client.player).crushing).toBe(15);
  reeve.face(0);
  expect(tableOf(client.player, reeve)).toMatchObject({ parry: 0, block: 0 });
});

test("one roll goes through the table, so what comes first can push out the rest", () => {
  const table = { miss: 50, dodge: 0, parry: 0, glancing: 50, block: 0, critical: 100, crushing: 0 };
  expect([...new Set(Array.from({ length: 200 }, () => rollOutcome(table)))].sort()).toEqual(["glancing", "miss"]);
});

test("armour takes away up to three quarters", () => {
  expect(armorReduction(5500, 60)).toBeCloseTo(0.5);
  expect(armorReduction(100_000, 60)).toBe(0.75);
});

starterTest("a creature turns only to one who has clearly more threat", async (game) => {
  const [first, second] = [await game.join(), await game.join()];
  const boss = await summon(game, first, "starter:boss");
  boss.damage(40, first.player);
  await game.until(() => boss.victim === first.player);
  boss.damage(43, second.player);
  await game.advance(1000);
  expect(boss.victim).toBe(first.player);
  boss.damage(2, second.player);
  await game.advance(1000);
  expect(boss.foes).toEqual([second.player, first.player]);
  expect(boss.victim).toBe(second.player);
});

starterTest("healing somebody draws the healer into their fight", async (game) => {
  const [warrior, priest] = [await game.join(), await game.join({ class: Class.Priest })];
  const boar = await summon(game, warrior, "starter:boar");
  warrior.player.damage(20, boar);
  expect(await cast(game, priest, 2050, warrior.player)).toBe("Success");
  expect(boar.foes).toContain(priest.player);
});

starterTest("the first to hurt a creature gets its experience, whoever kills it", async (game) => {
  const [first, second] = [await game.join(), await game.join()];
  const boar = await summon(game, first, "starter:boar");
  boar.damage(1, first.player);
  expect(boar.get(Field.dynamicFlags) & DynamicFlags.Tapped).toBeTruthy();
  boar.damage(100, second.player);
  expect(claimants(boar)[0]).toBe(first.player);
  expect([first, second].map(({ player }) => player.get(Field.experience))).toEqual([50, 0]);
});

starterTest("health returns and rage fades out of combat only", async (game) => {
  const client = await game.join();
  const { player } = client;
  const hare = await summon(game, client, "starter:hare");
  player.damage(40, hare);
  hare.damage(1, player);
  const rage = player.get(Field.power, Power.Rage);
  await game.advance(6000);
  expect([player.health, player.get(Field.power, Power.Rage)]).toEqual([40, rage]);
  await game.until(() => player.health === player.maxHealth);
  expect(player.get(Field.power, Power.Rage)).toBe(0);
});

starterTest("mana does not return for five seconds after a cast", async (game) => {
  const client = await game.join({ class: Class.Mage });
  const mana = () => client.player.get(Field.power, Power.Mana);
  await cast(game, client, 168);
  const spent = mana();
  await game.advance(4800);
  expect(mana()).toBe(spent);
  await game.advance(2200);
  expect(mana()).toBe(spent + 18);
});

starterTest("a blow makes a seated player stand", async (game) => {
  const client = await game.join();
  await client.send("CMSG_STANDSTATECHANGE", { state: StandState.Sit });
  client.player.damage(1);
  await game.advance(0);
  expect(last(client, "SMSG_STANDSTATE_UPDATE").state).toBe(StandState.Stand);
});

starterTest("a fight ends when a script removes the creature outright", async (game) => {
  const client = await game.join();
  (await pull(game, client, "starter:boar")).remove();
  await game.until(() => !client.player.inCombat, 3000);
});
