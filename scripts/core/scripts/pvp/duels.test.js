import { Class, Field } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { cast, castUntilHit, last, standBy, starterTest } from "../testing.test.js";
import { canAssist, canAttack } from "../units/reaction.js";
import { isFlagged } from "../units/rivals.js";

const DUEL = 7266;
const CORRUPTION = 172;

async function challenge(game, options) {
  const [ann, bob] = [await game.join({ name: "Ann", ...options }), await game.join({ name: "Bob" })];
  await standBy(game, ann, bob.player);
  expect(await cast(game, ann, DUEL, bob.player)).toBe("Success");
  return [ann, bob];
}

async function begin(game, options) {
  const [ann, bob] = await challenge(game, options);
  await bob.send("CMSG_DUEL_ACCEPTED");
  expect(canAttack(ann.player, bob.player)).toBe(false);
  await game.advance(3100);
  return [ann, bob];
}

starterTest("a duel is fought to the last point of health, and flags nobody", async (game) => {
  const [ann, bob] = await begin(game);
  const cid = await game.join();
  const flag = ann.player.world.find(last(bob, "SMSG_DUEL_REQUESTED").flag);
  expect([canAssist(cid.player, bob.player), canAttack(cid.player, bob.player)]).toEqual([false, false]);
  expect(await cast(game, cid, DUEL, bob.player)).toBe("TargetDueling");
  await ann.send("CMSG_ATTACKSWING", { target: bob.player });
  await game.until(() => bob.player.inCombat);
  bob.player.damage(1000, ann.player);
  bob.player.damage(1000, ann.player);
  expect([bob.player.health, bob.player.inCombat, ann.player.victim]).toEqual([1, false, null]);
  await game.advance(100);
  expect(cid.received("SMSG_DUEL_WINNER")).toEqual([{ fled: false, winner: "Ann", loser: "Bob" }]);
  expect([flag.exists, canAttack(ann.player, bob.player), isFlagged(ann.player)]).toEqual([false, false, false]);
});

starterTest("only the challenged accepts, and an offer can be declined or lapse", async (game) => {
  const [ann, bob] = await challenge(game);
  await ann.send("CMSG_DUEL_ACCEPTED");
  await bob.send("CMSG_DUEL_CANCELLED");
  await bob.send("CMSG_DUEL_ACCEPTED");
  await game.advance(3100);
  expect(await cast(game, ann, DUEL, bob.player)).toBe("Success");
  await game.advance(60_100);
  expect(ann.received("SMSG_DUEL_COMPLETE")).toEqual([{ fought: false }, { fought: false }]);
  expect([ann.received("SMSG_DUEL_COUNTDOWN"), ann.player.getGuid(Field.duelFlag)]).toEqual([[], null]);
});

starterTest("giving up loses, and ends the winner's curses", async (game) => {
  const [ann, bob] = await begin(game, { class: Class.Warlock });
  ann.player.learnSpell(CORRUPTION);
  await castUntilHit(game, ann, CORRUPTION, bob.player);
  await game.until(() => bob.player.hasAura(CORRUPTION));
  await bob.send("CMSG_DUEL_CANCELLED");
  expect([last(ann, "SMSG_DUEL_WINNER").winner, bob.player.hasAura(CORRUPTION)]).toEqual(["Ann", false]);
});

starterTest("one who strays is warned, and has fled after ten seconds", async (game) => {
  const [ann, bob] = await begin(game);
  for (const distance of [90, 5, 90]) {
    await standBy(game, bob, ann.player, distance);
    await game.advance(5000);
  }
  expect(["OUTOFBOUNDS", "INBOUNDS", "WINNER"].map((name) => bob.received(`SMSG_DUEL_${name}`).length)).toEqual([
    2, 1, 0,
  ]);
  await game.advance(7000);
  expect(last(bob, "SMSG_DUEL_WINNER")).toEqual({ fled: true, winner: "Ann", loser: "Bob" });
});

starterTest("logging out is fleeing", async (game) => {
  const [ann, bob] = await begin(game);
  await ann.leave();
  expect([last(bob, "SMSG_DUEL_WINNER").fled, bob.player.get(Field.duelTeam)]).toEqual([true, 0]);
});

starterTest("a death by other causes is real, and decides nothing", async (game) => {
  const [ann, bob] = await begin(game);
  bob.player.damage(1000);
  await game.advance(100);
  expect([bob.player.isAlive, last(ann, "SMSG_DUEL_COMPLETE").fought]).toEqual([false, false]);
});
