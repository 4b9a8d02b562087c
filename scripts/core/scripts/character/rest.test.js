import { Field, PlayerFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { last, slay } from "../testing.test.js";
import { returned } from "./absence.js";
import { setLevel } from "./levels.js";

const HOUR = 3_600_000;
const pool = ({ player }) => player.get(Field.restedExperience);

async function atInn(game) {
  const GOLDSHIRE = { map: 0, x: -9465, y: 17, z: 57 };
  const client = await game.join({ at: GOLDSHIRE });
  await client.send("CMSG_AREATRIGGER", { trigger: 562 });
  await game.advance(2500);
  expect(client.player.get(Field.playerFlags) & PlayerFlags.Resting).toBe(PlayerFlags.Resting);
  return client;
}

test("rest gathers offline up to a limit, and doubles kills but nothing else", async (game) => {
  const client = await game.join();
  const { player } = client;
  const level = player.get(Field.nextLevelExperience);
  returned.run({ player, away: 32 * HOUR });
  expect(pool(client)).toBe(Math.floor(level / 40));
  returned.run({ player, away: 10_000 * HOUR });
  player.giveExperience(10);
  expect(pool(client)).toBe(Math.floor(level * 0.75));
  await slay(game, client, "starter:boar");
  const { total, unrested } = last(client, "SMSG_LOG_XPGAIN");
  await client.rejoin();
  expect([total, pool(client)]).toEqual([2 * unrested, Math.floor(level * 0.75) - unrested]);
});

test("at an inn, rest gathers online and offline, and logging out takes no time", { needs: "import" }, async (game) => {
  const client = await atInn(game);
  setLevel(client.player, 59);
  const perMinute = client.player.get(Field.nextLevelExperience) / 40 / 480;
  await game.advance(62_000);
  expect(pool(client)).toBeCloseTo(perMinute, 1.5);
  await client.send("CMSG_LOGOUT_REQUEST");
  expect(last(client, "SMSG_LOGOUT_RESPONSE").instant).toBe(true);
  await game.advance(120_000);
  await client.rejoin();
  expect(pool(client)).toBeCloseTo(3 * perMinute, 2.5);
});
