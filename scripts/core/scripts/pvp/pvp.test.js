import { Class, Field, Race } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { HOUR, MINUTE } from "../lib/time.js";
import { formParty } from "../parties/testing.test.js";
import { cast, last, standBy, starterTest } from "../testing.test.js";
import { canAttack, wouldTakeSides } from "../units/reaction.js";
import { isFlagged } from "../units/rivals.js";
import { giveHonor } from "./honor.js";
import { killHonor, pointsAfterWeek, rankAt, weeklyEarning } from "./ranks.js";

const LESSER_HEAL = 2050;

async function enemies(game) {
  const [human, orc] = [await game.join(), await game.join({ race: Race.Orc })];
  await standBy(game, human, orc.player);
  return [human, orc];
}

async function defeat(game, loser, winner) {
  loser.player.revive();
  loser.player.damage(10_000, winner.player);
  await game.advance(0);
}

starterTest("only the flagged can be attacked, which flags the attacker and its healer", async (game) => {
  const [human, orc] = await enemies(game);
  const priest = await game.join({ class: Class.Priest });
  await human.send("CMSG_ATTACKSWING", { target: orc.player });
  expect(human.player.victim).toBe(null);
  await orc.send("CMSG_TOGGLE_PVP");
  expect([canAttack(orc.player, human.player), wouldTakeSides(human.player, orc.player)]).toEqual([false, true]);
  await human.send("CMSG_ATTACKSWING", { target: orc.player });
  await game.until(() => orc.player.inCombat);
  expect([canAttack(orc.player, human.player), canAttack(priest.player, human.player)]).toEqual([true, false]);
  await human.send("CMSG_ATTACKSTOP");
  await game.advance(6200);
  expect([human.player.inCombat, orc.player.inCombat]).toEqual([false, false]);
  expect(await cast(game, priest, LESSER_HEAL, human.player)).toBe("Success");
  await game.until(() => isFlagged(priest.player), 1000);
});

starterTest("healing joins a fight between players, and does not prolong it", async (game) => {
  const [{ player: human }, orc] = await enemies(game);
  const { player: healer } = await game.join();
  await orc.send("CMSG_TOGGLE_PVP");
  orc.player.damage(1, human);
  const fought = [];
  for (let second = 0; second < 10; second++) {
    for (const [one, other] of [
      [human, healer],
      [healer, human],
    ]) {
      one.health = 2;
      one.heal(5, other);
    }
    fought.push(healer.inCombat);
    await game.advance(1000);
  }
  expect([fought[1], human.inCombat, healer.inCombat, orc.player.inCombat]).toEqual([true, false, false, false]);
});

starterTest("a flag outlasts a relog, and drops five minutes after it is switched off", async (game) => {
  const client = await game.join();
  await client.send("CMSG_TOGGLE_PVP", { on: true });
  await client.send("CMSG_TOGGLE_PVP");
  await client.leave();
  await game.advance(4.9 * MINUTE);
  await client.rejoin();
  expect(isFlagged(client.player)).toBe(true);
  await game.advance(0.1 * MINUTE);
  expect(isFlagged(client.player)).toBe(false);
});

test("the other side's capital flags a player", { needs: "terrain" }, async (game) => {
  const at = { map: 0, x: -8833, y: 628, z: 94 };
  const [human, orc] = [await game.join({ at }), await game.join({ race: Race.Orc, at })];
  expect([isFlagged(human.player), isFlagged(orc.player)]).toEqual([false, true]);
});

starterTest("a kill's honour goes by damage, is split in a party, and wanes with repeats", async (game) => {
  const [human, orc] = await enemies(game);
  const [friend, stranger] = [await game.join(), await game.join()];
  await formParty(game, human, friend);
  await orc.send("CMSG_TOGGLE_PVP");
  const full = killHonor(1, { level: 1, rank: 0 }, 0);
  orc.player.damage(orc.player.health / 2, stranger.player);
  await defeat(game, orc, human);
  const credits = [human, friend, stranger].map((client) => last(client, "SMSG_PVP_CREDIT").honor);
  expect(credits).toEqual([full / 4, full / 4, full / 2].map(Math.round));
  for (let kills = 0; kills < 12; kills++) await defeat(game, orc, stranger);
  expect(stranger.received("SMSG_PVP_CREDIT")[1].honor).toBe(Math.round(full * 0.9));
  await stranger.rejoin();
  expect([stranger.player.get(Field.sessionKills), stranger.player.get(Field.honorableKills)]).toEqual([10, 10]);
  await human.send("MSG_INSPECT_HONOR_STATS", { player: friend.player });
  expect(last(human, "MSG_INSPECT_HONOR_STATS")).toMatchObject({ todayKills: 1, thisWeekHonor: credits[1] });
});

starterTest("a victim far below the killer is worth nothing", async (game) => {
  const [human, orc] = await enemies(game);
  human.player.level = 20;
  await defeat(game, orc, human);
  expect([orc.player.isAlive, human.received("SMSG_PVP_CREDIT")]).toEqual([false, []]);
});

starterTest("a week's standing among those with fifteen kills becomes a rank", async (game) => {
  const all = [await game.join(), await game.join(), await game.join()];
  const victim = all[0].player;
  for (const [index, kills] of [20, 15, 14].entries()) {
    for (let kill = 0; kill < kills; kill++) giveHonor(all[index].player, 10, victim);
  }
  for (const client of all) await client.leave();
  // Tests begin at noon on a Tuesday.
  await game.advance(12 * HOUR);
  for (const client of all) await client.rejoin();
  await game.advance(500);
  const tab = ({ player }) => [player.get(Field.lastWeekHonor), player.get(Field.lastWeekStanding), player.honorRank];
  expect(all.map(tab)).toEqual([
    [200, 1, 3],
    [150, 2, 2],
    [140, 0, 0],
  ]);
  expect(all[0].player.get(Field.thisWeekHonor)).toBe(0);
});

test("points rise by standing, decay gently, and are capped by level", () => {
  expect([weeklyEarning(1, 1000), weeklyEarning(101, 1000)]).toEqual([13_000, 7000]);
  expect([pointsAfterWeek(10_000, 0, 60), pointsAfterWeek(60_000, 0, 60), pointsAfterWeek(6000, 13_000, 20)]).toEqual([
    9000, 57_500, 6500,
  ]);
  expect([0, 1, 2000, 5000, 59_999, 65_000].map((points) => rankAt(points).rank)).toEqual([0, 1, 2, 3, 13, 14]);
});

test("an honourless target is worth nothing", { needs: "import" }, async (game) => {
  const human = await game.join();
  const orc = await game.join({ race: Race.Orc, at: human.player.position });
  orc.player.addAura(2479);
  await defeat(game, orc, human);
  expect(human.received("SMSG_PVP_CREDIT")).toEqual([]);
  await defeat(game, orc, human);
  expect(human.received("SMSG_PVP_CREDIT")).toHaveLength(1);
});
