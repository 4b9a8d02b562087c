import { content } from "realmsmith";
import { expect, test } from "realmsmith/test";

const placeOf = (spawn) => ({ ...content.spawn(spawn).position, map: 0 });
const count = ({ player }, letter) => player.countItem(`riddle:${letter.toLowerCase()}`);

async function traveller(game, letters = "", at = "riddle:alderfold") {
  const client = await game.join({ at: placeOf(at) });
  for (const letter of letters) client.player.giveItem(`riddle:${letter.toLowerCase()}`);
  await client.visit("riddle:envoy");
  return client;
}

/** Picks the envoy's option that has this text in it, and says whether there was one. */
async function choose(game, client, text) {
  const npc = await client.visit("riddle:envoy");
  await client.send("CMSG_GOSSIP_HELLO", { npc });
  const option = client.last("SMSG_GOSSIP_MESSAGE").options.find((each) => each.text.includes(text));
  if (option) await client.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: option.index });
  await game.advance(300);
  return option !== undefined;
}

async function answer(game, client, line) {
  client.clear();
  await client.say(line);
  await game.advance(300);
  return client.chat();
}

test("a cache gives one letter, and fills again", async (game) => {
  const client = await traveller(game);
  const cache = () => client.player.world.spawned(content.id("spawn", "riddle:cache_1"));
  const object = await game.until(cache);
  const before = client.player.items().length;
  await client.visit(object);
  await client.send("CMSG_GAMEOBJ_USE", { guid: object });
  await game.advance(1000);
  expect([client.player.items().length - before, cache()]).toEqual([1, null]);
  await game.until(cache);
});

test("everybody uncovers one sentence, and the scores are saved", async (game) => {
  const [near, far] = [await traveller(game, "NORADISL"), await traveller(game, "OGCMPY", "riddle:goldshire")];
  await choose(game, near, "Offer O");
  expect(far.chat()).toContain("Ada found O: _O _O__ __ _O__ __ _OO_ _O_____");
  await choose(game, far, "Offer O");
  expect([far.chat().at(-1), count(far, "O"), count(near, "O")]).toEqual(["O has been tried already.", 1, 0]);
  for (const letter of "NRADISL") await choose(game, near, `Offer ${letter}`);
  for (const letter of "GCMPY") await choose(game, far, `Offer ${letter}`);
  expect(near.chat().at(-1)).toBe("Solved! The next sentence: ___ ___ _______ ___ ____");
  await far.rejoin();
  expect(await answer(game, far, ".riddlers")).toEqual(["1. Ada: 19", "2. Bram: 6"]);
});

test("three wrong letters use up one player's guesses", async (game) => {
  const [unlucky, other] = [await traveller(game, "XZQN"), await traveller(game, "N")];
  for (const letter of "XZQN") await choose(game, unlucky, `Offer ${letter}`);
  expect([unlucky.chat().at(-1), count(unlucky, "X"), count(unlucky, "N")]).toEqual([
    "You have no guesses left for this sentence.",
    0,
    1,
  ]);
  await choose(game, other, "Offer N");
  expect(await answer(game, other, ".riddle")).toEqual([
    "N_ ____ __ __N_ _N ____ _____N_ (tried: XZQN; wrong guesses left: 3)",
  ]);
});

test("letters are borrowed only from those nearby who lend them, and both score", async (game) => {
  const [borrower, lender] = [await traveller(game), await traveller(game, "NO")];
  expect(await choose(game, borrower, "Bram's N")).toBe(false);
  await lender.say(".lend");
  expect([await choose(game, borrower, "Bram's N"), count(lender, "N")]).toEqual([true, 0]);
  expect((await answer(game, lender, ".riddlers")).map((line) => line.slice(3)).sort()).toEqual(["Ada: 4", "Bram: 4"]);
  await lender.visit(borrower.player, 40);
  expect(await choose(game, borrower, "Bram's O")).toBe(false);
});

test("the fare is split among those who tag along and can pay", async (game) => {
  const group = [];
  for (const copper of [50, 100, 39, 500]) {
    group.push(await traveller(game));
    group.at(-1).player.giveMoney(copper - group.at(-1).player.money);
  }
  const outcome = () => group.map(({ player }) => [player.money, player.distanceTo(placeOf("riddle:goldshire")) < 5]);
  for (const client of group.slice(1, 3)) await client.say(".tagalong");
  await choose(game, group[0], "Send me");
  expect(outcome()).toEqual([50, 100, 39, 500].map((copper) => [copper, false]));
  group[0].player.giveMoney(10);
  await choose(game, group[0], "Send me");
  expect(outcome()).toEqual([
    [0, true],
    [40, true],
    [39, false],
    [500, false],
  ]);
});
