import { summon } from "realmsmith";
import { expect, test } from "realmsmith/test";

const at = (x, y = 0) => ({ x, y, z: 0 });

test("a client moves only the creature that it steers, and sees around its viewpoint", async (game) => {
  const [client, far] = [await game.join(), await game.join({ at: at(400) })];
  const { player } = client;
  const eye = summon(player.world, "starter:dummy", at(5));
  await client.send("CMSG_SET_ACTIVE_MOVER", { guid: eye });
  await client.moveTo(at(50));
  expect([player.x, eye.x]).toEqual([0, 5]);

  player.steered = eye;
  player.viewpoint = eye;
  await client.moveTo(at(390));
  await client.moveTo(at(395));
  expect([player.x, eye.x, player.sees(far.player)]).toEqual([0, 395, true]);
  expect(far.received("MSG_MOVE_STOP").at(-1)).toMatchObject({ guid: eye.guid, info: { position: at(395) } });
  eye.setSpeed("run", 3);
  await game.advance(100);
  expect(client.received("SMSG_FORCE_RUN_SPEED_CHANGE")).toMatchObject([{ guid: eye.guid, speed: 3 }]);

  eye.remove();
  expect([player.steered, player.viewpoint, player.sees(far.player)]).toEqual([null, null, false]);
  await client.send("CMSG_SET_ACTIVE_MOVER", { guid: player });
  await client.moveTo(at(3));
  expect(player.x).toBe(3);
});

test("a pet's guid holds its number", async (game) => {
  const { player } = await game.join();
  expect(player.world.createPet("starter:dummy", at(1), 0xabcdef).guid.slice(0, 12)).toBe("0xf140abcdef");
});
