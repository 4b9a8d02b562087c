import { SECOND } from "realmsmith";
import { expect, test } from "realmsmith/test";

test("a summoned greeter says hello", async (game) => {
  const client = await game.join({ access: "gm" });
  await client.say(".template");
  await game.advance(2 * SECOND);
  expect(client.chat()).toContain("Well met!");
});
