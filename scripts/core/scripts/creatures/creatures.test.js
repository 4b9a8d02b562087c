import { content, now } from "realmsmith";
import { Field, VictimState } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { findCreature, last, pull, standBy, starterTest, summon, visit } from "../testing.test.js";

starterTest("a creature whose template gives no numbers gets them by its level", async (game) => {
  const client = await game.join();
  const reeve = await game.until(() => findCreature(client, "starter:reeve"));
  expect(reeve.health).toBe(282);
  expect(reeve.get(Field.minDamage)).toBeGreaterThan(10);
  expect(reeve.get(Field.weaponDisplays, 0)).toBe(1550);
});

starterTest("a boar strolls within its radius, and the reeve stays put", async (game) => {
  const client = await game.join();
  const boar = await game.until(() => findCreature(client, "starter:boar"));
  const reeve = findCreature(client, "starter:reeve");
  const distances = [];
  for (let second = 0; second < 60; second++) {
    await game.advance(1000);
    distances.push(boar.distanceTo(boar.home));
  }
  expect(Math.max(...distances)).toBeBetween(0.5, 3.01);
  expect(reeve.distanceTo(reeve.home)).toBe(0);
});

starterTest("the farmer walks his round and waits where it says", async (game) => {
  const client = await game.join();
  const farmer = await game.until(() => findCreature(client, "starter:farmer"));
  const { waypoints } = content.spawn("starter:farmer");
  await game.until(() => farmer.distanceTo(waypoints[2].position) < 0.01);
  const arrivedAt = now();
  await game.until(() => farmer.isMoving);
  expect(now() - arrivedAt).toBeBetween(7900, 8200);
  await game.until(() => farmer.distanceTo(waypoints[0].position) < 0.01);
});

starterTest("a hostile creature attacks within a radius that shrinks as the player outgrows it", async (game) => {
  const client = await game.join({ access: "gm" });
  await client.say(".level 12");
  const wolf = await summon(game, client, "starter:wolf", 14);
  await game.advance(3000);
  expect(wolf.inCombat).toBe(false);
  await client.moveTo({ x: wolf.x - 9, y: wolf.y, z: wolf.z });
  await game.until(() => wolf.victim === client.player, 2000);
});

starterTest("a neutral creature leaves players alone, and a passive one never hits back", async (game) => {
  const client = await game.join();
  const boar = await summon(game, client, "starter:boar");
  const hare = await summon(game, client, "starter:hare");
  hare.damage(1, client.player);
  await game.advance(5000);
  expect([boar.inCombat, hare.inCombat, hare.victim]).toEqual([false, true, null]);
  await game.until(() => !client.player.inCombat, 5000);
});

starterTest("a creature chases its victim into reach and hits it", async (game) => {
  const client = await game.join();
  const wolf = await summon(game, client, "starter:wolf", 18);
  await game.until(() => client.player.health < client.player.maxHealth, 10_000);
  expect(wolf.distanceTo(client.player)).toBeBetween(1, 5);
});

starterTest("led too far, a creature evades, cannot be hurt on its way back, and heals", async (game) => {
  const client = await game.join();
  const { player } = client;
  const boar = await summon(game, client, "starter:boar");
  boar.damage(10, player);
  for (let stride = 0; stride < 3; stride++) {
    await standBy(game, client, { x: boar.x, y: boar.y + 45, z: boar.z });
    await game.advance(4000);
  }
  await game.until(() => !boar.inCombat, 1000);
  expect(boar.distanceTo(boar.home)).toBeGreaterThan(50);
  expect(player.inCombat).toBe(false);
  await standBy(game, client, boar, 0);
  await client.send("CMSG_ATTACKSWING", { target: boar });
  await game.advance(0);
  expect(last(client, "SMSG_ATTACKERSTATEUPDATE").victimState).toBe(VictimState.Evade);
  await game.until(() => boar.distanceTo(boar.home) < 0.1);
  expect([boar.health, boar.get(Field.dynamicFlags)]).toEqual([boar.maxHealth, 0]);
});

starterTest("a creature goes home when its only foe logs out", async (game) => {
  const [client, watcher] = [await game.join(), await game.join()];
  const boar = await pull(game, client, "starter:boar");
  await client.leave();
  await game.advance(1000);
  expect([boar.inCombat, boar.health, watcher.player.inCombat]).toEqual([false, boar.maxHealth, false]);
});

starterTest("moveTo holds a stroller until it is sent home", async (game) => {
  const client = await game.join();
  const boar = await visit(game, client, "starter:boar");
  const goal = { x: boar.x, y: boar.y + 10, z: boar.z };
  let arrived;
  boar.moveTo(goal).then((result) => {
    arrived = result;
  });
  await game.advance(40_000);
  expect(arrived).toBe(true);
  expect(boar.distanceTo(goal)).toBeLessThan(0.01);
  boar.goHome();
  await game.until(() => boar.distanceTo(boar.home) < 0.01);
  await game.until(() => boar.distanceTo(boar.home) > 0.1);
});

starterTest("moveTo says when a fight got in the way", async (game) => {
  const client = await game.join();
  const boar = await summon(game, client, "starter:boar");
  let arrived;
  boar.moveTo({ x: boar.x, y: boar.y + 20, z: boar.z }).then((result) => {
    arrived = result;
  });
  await game.advance(500);
  boar.damage(1, client.player);
  await game.advance(9000);
  expect(arrived).toBe(false);
});

starterTest("two creatures can be made to fight", async (game) => {
  const client = await game.join();
  const [boar, reeve] = [await summon(game, client, "starter:boar"), await summon(game, client, "starter:reeve", 9)];
  reeve.attack(boar);
  await game.until(() => !boar.isAlive);
  await game.until(() => !reeve.inCombat && reeve.distanceTo(reeve.home) < 0.1);
  expect(client.player.get(Field.experience)).toBe(0);
});
