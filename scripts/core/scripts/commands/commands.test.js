import { content } from "realmsmith";
import { expect } from "realmsmith/test";
import { belongings, starterTest } from "../testing.test.js";

async function answerTo(client, line) {
  client.clear();
  await client.say(line);
  return client.chat().join("\n");
}

starterTest("a game master goes, levels, and takes items and money", async (game) => {
  const client = await game.join({ access: "gm" });
  await client.say(".LEVEL  20 ");
  await client.say(`.additem ${content.id("item", "starter:chipped_tusk")} 12`);
  await client.say(".additem starter:chipped_tusk");
  await client.say(".money 500");
  await client.say(".money -200");
  await client.say(".go -9000.5 -100 80");
  await game.advance(200);
  expect(client.player.position).toMatchObject({ map: 0, x: -9000.5, y: -100, z: 80 });
  await client.say(".go 1 2 3 1");
  await game.advance(500);
  const { player } = client;
  expect(player.position).toMatchObject({ map: 1, x: 1, y: 2, z: 3 });
  expect([player.level, player.health, player.money]).toEqual([20, player.maxHealth, 300]);
  expect(player.countItem("starter:chipped_tusk")).toBe(13);
});

starterTest("a mistyped command shows its usage and changes nothing", async (game) => {
  const client = await game.join({ access: "gm" });
  const snapshot = () => [belongings(client), client.player.level, client.player.position];
  const before = snapshot();
  const lines = {
    "Usage: .go X Y Z [MAP]": [".go", ".go 1 2", ".go 1 2 x", ".go 1e9 0 0", ".go 1 2 3 99", ".go 1 2 3 0 0"],
    "Usage: .level N": [".level", ".level 0", ".level 61", ".level 2.5"],
    "Usage: .additem ID [COUNT]": [".additem", ".additem 1", ".additem no:such", ".additem starter:knife -1"],
    "Usage: .money COPPER": [".money", ".money lots", ".money 99999999999"],
    "no room": [".additem starter:knife 100"],
    "do not have that much": [".money -1"],
    "no such command": [".fly"],
  };
  for (const [answer, typed] of Object.entries(lines)) {
    for (const line of typed) expect(await answerTo(client, line), line).toContain(answer);
  }
  expect(snapshot()).toEqual(before);
});

starterTest("an ordinary player is refused, unheard by others, and sees only its own commands", async (game) => {
  const [client, other] = [await game.join(), await game.join()];
  other.clear();
  expect(await answerTo(client, ".money 5")).toBe("You may not use .money.");
  expect([client.player.money, other.chat()]).toEqual([0, []]);
  expect(await answerTo(client, ".help")).toContain(".help [COMMAND] - ");
  expect(await answerTo(client, ".help")).not.toContain(".money");
  expect(await answerTo(client, "...well")).toBe("...well");
});
