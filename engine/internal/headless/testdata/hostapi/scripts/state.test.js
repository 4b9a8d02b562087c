import { behavior, content, defineState, forgetWorld, hook, now, summon, topic } from "realmsmith";
import { expect, test } from "realmsmith/test";

const kept = defineState("kept", { initial: { list: [] }, saved: true });
const passing = defineState("passing", { initial: { list: [] } });
const note = ({ state, data }) => state.fired.push(data);

behavior("player", null, { state: { fired: [] }, timers: { note } });
behavior("creature", null, { state: { fired: [] }, timers: { note } });
behavior("creature", content.id("creature", "starter:actor"), {
  state: { role: "lead" },
  timers: { note: ({ state }) => state.fired.push("actor") },
});

const order = hook("order");
order.add(({ log }) => log.push("general"));
order.add("around", ({ log, next }) => {
  log.push("before");
  next();
  log.push("after");
});
order.add("stop", ({ cancel }) => cancel());
order.add("empty", () => {
  // To do.
});
order.add(({ log }) => log.push("last"));

const echo = topic("echo");
echo.onRealm(({ realm, data }) => {
  realm.state.heard = (realm.state.heard ?? 0) + 1;
  echo.toPlayer(data.from, { name: realm.findMember(data.name).name, heard: realm.state.heard });
});
echo.onPlayer(({ state, data }) => state.fired.push(data));

test("state refuses what holds code, and names it", async (game) => {
  const { state } = (await game.join()).player;
  class Plan {}
  expect(() => Object.assign(state, { run() {} })).toThrow("state.run is a function");
  expect(() => Object.assign(state, { a: { b: [new Plan()] } })).toThrow("state.a.b[0] is an instance of Plan");
  expect(() => Object.assign(state, { seen: new Map() })).toThrow("an instance of Map");
  expect(() => Object.assign(state, { row: content.item("starter:bag") })).toThrow("is content");
  const loop = {};
  loop.self = loop;
  expect(() => Object.assign(state, { loop })).toThrow("inside itself");
  expect(Object.keys(state)).toEqual(["fired"]);
});

test("saved state comes back whole, with its handles", async (game) => {
  const client = await game.join();
  const before = client.player;
  const creature = summon(before.world, "starter:dummy", before);
  const odd = { end: Number.POSITIVE_INFINITY, text: "\0h player 0x1", é: "☃" };
  kept(before).list.push(odd, before, creature);
  passing(before).list.push(1);
  await client.rejoin();
  const [data, self, other] = kept(client.player).list;
  expect(before.exists).toBe(false);
  expect(data).toEqual(odd);
  expect(self).toBe(client.player);
  expect([other.exists, other.guid]).toEqual([false, creature.guid]);
  expect(passing(client.player).list).toEqual([]);
});

test("awkward values and names come back as they were saved", async (game) => {
  const client = await game.join();
  const numbers = [0.1, -7, 2 ** 32, 2 ** 53, 1e21, Number.NEGATIVE_INFINITY];
  const awkward = { numbers, 'a "b"\n': ["", "\\", "😀\u2028", "<é>"], empty: [{}, [], null, false] };
  kept(client.player).list.push(awkward);
  client.player.after('note#"é"', 1000, awkward);
  await client.rejoin();
  expect(kept(client.player).list).toEqual([awkward]);
  expect(client.player.timeLeft('note#"é"')).toBeBetween(500, 1000);
  await game.advance(1000);
  expect(client.player.state.fired).toEqual([awkward]);
});

test("a change of map carries state and timers", async (game) => {
  const client = await game.join();
  client.player.after("note", 10_000, { from: 0 });
  client.player.teleport({ map: 1, x: 5, y: 6, z: 7 });
  await game.advance(9000);
  expect(client.player.position).toMatchObject({ map: 1, x: 5, y: 6, z: 7 });
  expect(client.player.state.fired).toEqual([]);
  await game.advance(1500);
  expect(client.player.state.fired).toEqual([{ from: 0 }]);
});

test("a player's timer pauses while it is offline", async (game) => {
  const client = await game.join();
  client.player.every("note", 10_000, "tick");
  await client.leave();
  await game.advance(60_000);
  await client.rejoin();
  expect(client.player.timeLeft("note")).toBeBetween(9500, 10_000);
});

test("setting a timer again replaces it, and a suffix makes another", async (game) => {
  const { player } = await game.join();
  player.after("note", 100, "replaced");
  player.after("note", 300, "kept");
  player.after("note#2", 200, "second");
  player.after("note#3", 200, "stopped");
  player.stopTimer("note#3");
  await game.advance(1000);
  expect(player.state.fired).toEqual(["second", "kept"]);
  expect(() => player.after("nope", 1)).toThrow('declares no timer "nope"');
});

test("defaults merge, are not shared, and the narrowest timer wins", async (game) => {
  const { player } = await game.join();
  const [dummy, actor] = ["starter:dummy", "starter:actor"].map((entry) => summon(player.world, entry, player));
  dummy.after("note", 0, "dummy");
  actor.after("note", 0);
  await game.advance(0);
  expect({ ...dummy.state }).toEqual({ fired: ["dummy"] });
  expect({ ...actor.state }).toEqual({ fired: ["actor"], role: "lead" });
});

test("a sequence waits on the game's clock and ends with its owner", async (game) => {
  const { player } = await game.join();
  const creature = summon(player.world, "starter:dummy", player);
  const start = now();
  await creature.wait(2000);
  expect(now() - start).toBe(2000);
  creature.wait(100).then(() => player.state.fired.push("late"));
  creature.remove();
  await game.advance(1000);
  expect(player.state.fired).toEqual([]);
});

test("handlers compose with next and cancel", () => {
  const run = (key) => {
    const log = [];
    return [order.run({ log }, key, () => log.push("base")), ...log];
  };
  expect(run()).toEqual([true, "general", "last", "base"]);
  expect(run("around")).toEqual([true, "general", "before", "last", "base", "after"]);
  expect(run(["around", "stop"])).toEqual([false, "general", "before", "after"]);
  expect(() => order.add(() => {})).toThrow("only be called while modules load");
});

test("a topic reaches the realm and comes back", async (game) => {
  const { player } = await game.join({ name: "Mira" });
  echo.toRealm({ from: player.guid, name: "mIRA" });
  await game.advance(200);
  expect(player.state.fired).toEqual([{ name: "Mira", heard: 1 }]);
});

test("each instance of a map is a world of its own, whose state outlasts it", async (game) => {
  const [a, b] = [await game.join(), await game.join()];
  const go = async (client, map, instance) => {
    client.player.teleport({ map, x: 0, y: 0, z: 0 }, instance);
    await game.advance(500);
    return client.player.world;
  };
  const [first, second] = [await go(a, 1, 7), await go(b, 1, 8)];
  expect([first.instance, first.players(), second.players()]).toEqual([7, [a.player], [b.player]]);
  first.state.bossDown = true;
  const creature = summon(first, "starter:dummy", a.player);
  first.unload();
  await a.rejoin();
  expect(a.player.world).toBe(first);

  await go(a, 0);
  first.unload();
  await game.advance(0);
  expect([first.exists, creature.exists]).toEqual([false, false]);
  const again = await go(b, 1, 7);
  expect(again.state.bossDown).toBe(true);

  await go(b, 0);
  again.unload();
  await game.advance(0);
  await forgetWorld(1, 7);
  expect((await go(a, 1, 7)).state.bossDown).toBe(undefined);
});

test("an empty handler does not count", () => {
  expect([order.has("stop"), order.has("empty")]).toEqual([true, false]);
});
