"use lean";
import { defineState } from "realmsmith/host";
import { expect, test } from "realmsmith/test";

const kept = defineState("leanKept", { saved: true, initial: { value: null } });
const TABLE = Object.freeze({ top: { level: 1 } });

const point = (x, y) => ({ x, y });

test("a lean object reads, changes and lists as any other, apart from its siblings", () => {
  const [one, other] = [point(1, 2), point(3, undefined)];
  one.z = 5;
  other.w = 6;
  delete one.x;
  one.y++;
  expect(Object.entries(one)).toEqual([
    ["y", 3],
    ["z", 5],
  ]);
  expect(Object.keys(other)).toEqual(["x", "y", "w"]);
  expect(["x" in one, "y" in other, one.x]).toEqual([false, true, undefined]);
  expect(JSON.stringify({ ...point(7, 8), inner: { one } })).toBe('{"x":7,"y":8,"inner":{"one":{"y":3,"z":5}}}');
});

test("only plain literals within functions are lean, and those cannot be frozen", () => {
  const key = "computed";
  const same = (value) => value;
  expect(() => Object.freeze(point(1, 2))).toThrow("dynamic object");
  for (const ordinary of [TABLE.top, {}, { [key]: 1 }, { ...TABLE }, { same() {} }, { __proto__: TABLE }])
    expect(Object.isFrozen(Object.freeze(same(ordinary)))).toBe(true);
});

test("its values are worked out in order, and patterns still take objects apart", async (game) => {
  const order = [];
  const made = { b: order.push("b"), a: await game.advance(50).then(() => order.push("a")) };
  let first = 0;
  ({ b: first } = made);
  const { missing = { by: "default" } } = made;
  expect([order, first, made.a, missing.by]).toEqual([["b", "a"], 1, 2, "default"]);
});

test("it is saved as plain data, and what is not plain within it is refused", async (game) => {
  const client = await game.join();
  kept(client.player).value = { at: point(1, 2), list: [{ who: client.player }] };
  await client.rejoin();
  expect(kept(client.player).value).toEqual({ at: { x: 1, y: 2 }, list: [{ who: client.player }] });
  expect(() => {
    client.player.state.bad = { inner: point(1, point) };
  }).toThrow("bad.inner.y is a function");
});
