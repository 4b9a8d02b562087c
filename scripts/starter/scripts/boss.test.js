import { expect, test } from "realmsmith/test";

const ON_STARTER = /** @type {const} */ ({ needs: "starter" });
const CLUB_SWING = 15496;
const clubsSeenBy = (client) => client.received("SMSG_SPELL_GO").filter(({ spell }) => spell === CLUB_SWING).length;

/** A player who can take Mudgut's blows, and has stopped hitting back. */
async function provoke(game) {
  const client = await game.join({ access: "gm" });
  await client.say(".level 30");
  const boss = await client.visit(client.player.summon("starter:boss"));
  await client.attack(boss);
  await game.until(() => boss.inCombat);
  await client.send("CMSG_ATTACKSTOP");
  boss.heal(1000);
  return { client, boss };
}

const helperOf = (client, boss) => {
  const scavenger = client.find("starter:scavenger");
  return scavenger?.distanceTo(boss) < 20 ? scavenger : null;
};

test("Mudgut swings his club, and stays calm above half health", ON_STARTER, async (game) => {
  const { client, boss } = await provoke(game);
  boss.damage(100, client.player);
  await game.advance(30_000);
  expect(clubsSeenBy(client)).toBeBetween(3, 4);
  expect(boss.hasAura("starter:bog_fury")).toBe(false);
});

test("at half health he calls one scavenger and flies into a fury", ON_STARTER, async (game) => {
  const { client, boss } = await provoke(game);
  for (const amount of [120, 10]) boss.damage(amount, client.player);
  await game.until(() => boss.hasAura("starter:bog_fury"), 5000);
  expect(helperOf(client, boss).victim).toBe(client.player);
  expect(client.chat().filter((line) => line.includes("Scavenger"))).toHaveLength(1);
  client.clear();
  await game.advance(30_000);
  expect(clubsSeenBy(client)).toBeBetween(5, 7);
});

test("when he wins, all is as it was", ON_STARTER, async (game) => {
  const { client, boss } = await provoke(game);
  boss.damage(120, client.player);
  const helper = await game.until(() => helperOf(client, boss));
  client.player.kill(boss);
  await game.advance(3000);
  expect([boss.health, boss.hasAura("starter:bog_fury"), helper.exists]).toEqual([boss.maxHealth, false, false]);
  expect([boss.state.furious, boss.timeLeft("club")]).toEqual([false, null]);
  expect(client.chat()).toContain("Flat now.");
});

test("killed in the middle of his call, he gets no help", ON_STARTER, async (game) => {
  const { client, boss } = await provoke(game);
  for (const amount of [120, 1000]) boss.damage(amount, client.player);
  await game.advance(5000);
  expect(helperOf(client, boss)).toBe(null);
});
