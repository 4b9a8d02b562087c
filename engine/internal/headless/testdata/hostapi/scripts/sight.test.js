import { content, events, summon } from "realmsmith";
import { Field } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";

const at = (x, y = 0) => ({ x, y, z: 0 });
const FAR_SPAWN = content.id("spawn", "starter:far");

events.noticed.add((event) => {
  event.state.distances = [...(event.state.distances ?? []), Math.round(event.self.distanceTo(event.player))];
  if (event.state.distances.length === 1) event.radius = 10;
});

test("moves reach those in sight and nobody else", async (game) => {
  const [mover, near, far] = [await game.join(), await game.join({ at: at(70) }), await game.join({ at: at(200) })];
  await mover.moveTo(at(3));
  expect(near.received("MSG_MOVE_STOP")).toMatchObject([{ guid: mover.player.guid, info: { position: at(3) } }]);
  expect(far.received("MSG_MOVE_STOP")).toEqual([]);
  expect(mover.received("MSG_MOVE_STOP")).toEqual([]);
});

test("a place off the map is ignored", async (game) => {
  const client = await game.join();
  await client.moveTo(at(20_000));
  expect(client.player.x).toBe(0);
  expect(() => client.player.teleport(at(20_000))).toThrow("not on a map");
});

test("a spawn wakes as a player nears, and sleeps a while after it leaves", async (game) => {
  const client = await game.join();
  const { world } = client.player;
  expect(world.spawned(FAR_SPAWN)).toBe(null);
  await client.moveTo(at(930));
  const creature = world.spawned(FAR_SPAWN);
  expect(client.player.sees(creature)).toBe(true);
  await client.moveTo(at(0));
  expect(client.player.sees(creature)).toBe(false);
  await game.advance(29_000);
  expect(creature.exists).toBe(true);
  await game.advance(2000);
  expect(creature.exists).toBe(false);
  expect(() => creature.health).toThrow("no longer exists");
});

test("layers hide, and a reveal shows to one player", async (game) => {
  const [a, b] = [(await game.join()).player, (await game.join()).player];
  const creature = summon(a.world, "starter:dummy", at(5));
  creature.layers = 2;
  creature.revealTo(a, true);
  expect([a.sees(creature), b.sees(creature)]).toEqual([true, false]);
  b.seesLayers = 3;
  expect(b.sees(creature)).toBe(true);
});

test("a unit is where its path has it at any moment", async (game) => {
  const client = await game.join();
  const creature = summon(client.player.world, "starter:dummy", at(0));
  expect(creature.moveAlong([at(70), at(70, 70)], { run: true, facing: 3 })).toBe(20_000);
  await game.advance(15_000);
  expect(creature.position).toMatchObject({ x: 70, y: 35 });
  expect(creature.world.unitsNear(at(70, 35), 1)).toEqual([creature]);
  await game.advance(5000);
  expect(creature.position).toMatchObject({ x: 70, y: 70, orientation: 3 });
  expect(creature.isMoving).toBe(false);
  expect(client.received("SMSG_MONSTER_MOVE")[0].spline.offsets).toEqual([(70 * 4) << 11]);
});

test("a creature is asked about a player only at the distances that it names", async (game) => {
  const client = await game.join({ at: at(40) });
  const creature = summon(client.player.world, "starter:dummy", at(0));
  creature.senseRadius = 30;
  for (const x of [35, 25, 20, 15, 8, 2]) {
    await client.moveTo(at(x));
    await game.advance(500);
  }
  expect(creature.state.distances).toEqual([25, 8]);
});

test("viewers learn of a speed only once its client has acknowledged it, and as it was ordered", async (game) => {
  const [runner, viewer] = [await game.join(), await game.join()];
  runner.player.setSpeed("run", 14);
  await game.advance(0);
  const [{ counter }] = runner.received("SMSG_FORCE_RUN_SPEED_CHANGE");
  const ack = { guid: runner.player, speed: 99, info: { position: at(1) } };
  await runner.send("CMSG_FORCE_RUN_SPEED_CHANGE_ACK", { ...ack, counter: counter + 1 });
  expect(viewer.received("MSG_MOVE_SET_RUN_SPEED")).toEqual([]);
  await runner.send("CMSG_FORCE_RUN_SPEED_CHANGE_ACK", { ...ack, counter });
  expect(viewer.received("MSG_MOVE_SET_RUN_SPEED")).toMatchObject([{ speed: 14 }]);
});

test("fields are addressed by their own width", async (game) => {
  const { player } = await game.join();
  player.set(Field.posture, 7, 2);
  player.set(Field.attackPowerMods, -1, 1);
  player.setGuid(Field.target, player);
  expect([0, 1, 2, 3].map((i) => player.get(Field.posture, i))).toEqual([0, 0, 7, 0]);
  expect([0, 1].map((i) => player.get(Field.attackPowerMods, i))).toEqual([0, 65535]);
  expect(player.getGuid(Field.target)).toBe(player.guid);
  expect(() => player.set(Field.posture, 1, 4)).toThrow("within Field.posture");
  expect(() => player.set(Field.money, 1)).toThrow("kept by the engine");
  expect(() => player.set(Field.gameObjectState, 1)).toThrow("has no Field.gameObjectState");
  expect(() => Object.assign(player, { health: Number.NaN })).toThrow("a finite number");
  expect(() => Object.assign(player, { helth: 1 })).toThrow("no such property");
});

test("content is read-only", () => {
  expect(content.item("starter:pebble")).toMatchObject({ name: "Pebble", maxStack: 5 });
  expect(content.item(1)).toBe(null);
  expect(() => Object.assign(content.item("starter:pebble"), { name: "Rock" })).toThrow("read-only");
  expect(() => content.id("item", "starter:rock")).toThrow('there is no item "starter:rock"');
});
