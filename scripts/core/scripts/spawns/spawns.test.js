import { content, now } from "realmsmith";
import { Field } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { findCreature, standBy, starterTest } from "../testing.test.js";

starterTest("creatures and game objects appear near a player, and go when nobody is near", async (game) => {
  const client = await game.join();
  const { world, position } = client.player;
  const fire = await game.until(() => world.spawned(content.id("spawn", "starter:campfire")));
  expect(fire.get(Field.gameObjectDisplay)).toBe(192);
  await standBy(game, client, { ...position, x: position.x + 1000 });
  await game.until(() => !fire.exists && !findCreature(client, "starter:reeve"));
  await standBy(game, client, position);
  await game.until(() => findCreature(client, "starter:reeve"), 2000);
});

starterTest("a creature that has left its spawn stays for as long as somebody is near it", async (game) => {
  const client = await game.join();
  const { position } = client.player;
  const reeve = await game.until(() => findCreature(client, "starter:reeve"));
  const afar = { ...position, x: position.x + 1000 };
  await standBy(game, client, afar);
  reeve.teleport(afar);
  await game.advance(90_000);
  expect(reeve.exists).toBe(true);
  await standBy(game, client, { ...afar, y: afar.y + 1000 });
  await game.until(() => !reeve.exists, 70_000);
});

starterTest("a dead creature's corpse decays, and a new one appears on time", async (game) => {
  const client = await game.join();
  const boar = await game.until(() => findCreature(client, "starter:boar"));
  const { world, spawnId } = boar;
  const diedAt = now();
  boar.kill();
  await game.until(() => !boar.exists);
  const next = await game.until(() => world.spawned(spawnId));
  expect(now() - diedAt).toBeBetween(30_000, 30_200);
  expect(next.health).toBe(next.maxHealth);
});

starterTest("going away and coming back does not hurry a respawn", async (game) => {
  const client = await game.join();
  const { world, position } = client.player;
  const reeve = await game.until(() => findCreature(client, "starter:reeve"));
  const { spawnId } = reeve;
  reeve.despawn();
  await standBy(game, client, { ...position, x: position.x + 1000 });
  await game.advance(60_000);
  await standBy(game, client, position);
  await game.advance(55_000);
  expect(world.spawned(spawnId)).toBe(null);
  await game.until(() => world.spawned(spawnId), 10_000);
});

starterTest("a summoned creature goes when its time is up", async (game) => {
  const { player } = await game.join();
  const boar = player.summon("starter:boar", player.position, { lifetime: 5000 });
  await game.advance(4900);
  expect(boar.exists).toBe(true);
  await game.advance(200);
  expect(boar.exists).toBe(false);
});
