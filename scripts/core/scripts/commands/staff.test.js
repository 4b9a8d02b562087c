import { content } from "realmsmith";
import { Field } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { command, FAR_AWAY, gather, request, settle } from "../social/testing.test.js";
import { findCreature, last, starterTest } from "../testing.test.js";

const select = (client, target) => client.send("CMSG_SET_SELECTION", { target });

starterTest("a game master reaches and fetches players on other maps, and comes back", async (game) => {
  const [ada, bram, admin] = await gather(game, { access: "gm" }, { at: FAR_AWAY }, { name: "Root", access: "admin" });
  const home = ada.player.position;
  await command(game, ada, ".appear bram");
  expect(ada.player.position).toMatchObject(FAR_AWAY);
  await command(game, ada, ".recall");
  await command(game, ada, ".summon Bram");
  expect([ada.player.position, bram.player.position]).toEqual([home, home]);
  expect(await command(game, ada, ".summon Root")).toBe("Root outranks you.");
  expect(await command(game, ada, ".appear Nobody")).toBe("Nobody is not online.");
  await command(game, ada, ".go spawn starter:reeve");
  expect(await command(game, ada, ".gps")).toContain("-9361.00 -707.00 66.40 on map 0");
  const destination = { map: 1, position: { x: 7, y: 8, z: 9 } };
  for (const client of [bram, admin]) await request(game, client, "CMSG_WORLD_TELEPORT", { destination });
  expect([bram.player.world.map, admin.player.world.map]).toEqual([0, 1]);
  await request(game, admin, "CMSG_TELEPORT_TO_UNIT", { name: "Bram" });
  await request(game, admin, "CMSG_MOVE_SET_RAW_POSITION", destination);
  expect(admin.player.position).toMatchObject({ map: 0, x: 7, y: 8 });
  for (const client of [ada, admin]) await request(game, client, "CMSG_WHOIS", { name: "Bram" });
  expect([ada, admin].map((client) => client.received("SMSG_WHOIS").length)).toEqual([0, 1]);
});

starterTest("a mute outlasts a login, and a kick or a ban disconnects", async (game) => {
  const [ada, bram] = await gather(game, { access: "gm" }, {}, { name: "Peer", access: "gm" });
  await command(game, ada, ".mute Bram 1");
  await bram.rejoin();
  expect(await command(game, bram, "Let me speak")).toBe("You may speak again in 1 min.");
  expect(await command(game, bram, ".server info")).toBe("Test: 3 online, up for 0 min.");
  await command(game, ada, ".unmute Bram");
  expect(await command(game, bram, "Thanks")).toBe("Thanks");
  await command(game, ada, ".announce Back soon");
  expect(bram.chat()).toContain("[Announcement] Back soon");
  await command(game, ada, ".notify Now");
  expect(last(bram, "SMSG_NOTIFICATION").text).toBe("Now");
  expect(await command(game, ada, ".pinfo Bram")).toContain("level 1 Human Warrior");
  expect(await command(game, ada, ".gm list")).toBe("Ada (gm)\nPeer (gm)");
  expect(await command(game, ada, ".ban character Peer -1")).toBe("You do not outrank Peer.");
  expect(await command(game, ada, ".ban character Bram soon")).toContain("Usage");
  for (const line of [".kick Bram", ".ban character Bram 1d12h cheating"]) {
    await bram.rejoin();
    const { player } = bram;
    await command(game, ada, line);
    expect(player.exists, line).toBe(false);
  }
});

starterTest("commands act on the selection, unless it outranks the user", async (game) => {
  const [ada, bram, admin] = await gather(game, { access: "gm" }, {}, { access: "admin" });
  const { player } = bram;
  expect(await command(game, ada, ".die")).toContain("select somebody");
  await select(ada, admin.player);
  expect([await command(game, ada, ".die"), admin.player.isAlive]).toEqual([
    `${admin.player.name} outranks you.`,
    true,
  ]);
  await select(ada, player);
  const sword = player.itemAt(255, 15);
  sword.set(Field.itemDurability, 1);
  const checks = [
    [".levelup 4", () => player.level === 5],
    [".modify hp 20", () => player.health < 30],
    [".die", () => !player.isAlive],
    [".revive", () => player.isAlive],
    [".damage 30", () => player.health < player.maxHealth - 20],
    [".modify speed 2", () => player.speed("run") === 14],
    [".modify scale 2", () => player.scale === 2],
    [".aura 168", () => player.hasAura(168)],
    [".unaura all", () => !player.hasAura(168)],
    [".repairitems", () => sword.get(Field.itemDurability) === sword.get(Field.itemMaxDurability)],
    [".learn |cffffffff|Hspell:133|h[Fire Ball]|h|r", () => last(bram, "SMSG_LEARNED_SPELL").spell === 133],
    [".unlearn 133", () => last(bram, "SMSG_REMOVED_SPELL").spell === 133],
  ];
  for (const [line, holds] of checks) expect([await command(game, ada, line), holds()][1], line).toBe(true);
  const quest = content.ids("quest").find((id) => !content.quest(id).requiredQuests?.length);
  await command(game, ada, `.quest add ${quest}`);
  expect(player.questStatus(quest)).toBe("active");
  await command(game, ada, `.quest remove ${quest}`);
  expect(player.questStatus(quest)).toBe("none");

  await command(game, ada, ".npc add starter:registrar");
  const npc = findCreature(ada, "starter:registrar");
  await select(ada, npc);
  expect(await command(game, ada, ".npc info")).toContain(`creature ${npc.entry}, of no spawn`);
  expect(await command(game, ada, ".levelup")).toContain("is no player");
  expect(await command(game, ada, ".npc say Next!")).toContain("Next!");
  await command(game, ada, ".npc delete");
  expect(npc.exists).toBe(false);
});

starterTest("every command copes with no arguments and with nonsense", async (game) => {
  const [ada] = await gather(game, { access: "admin" });
  const names = (await command(game, ada, ".help"))
    .split("\n")
    .map((line) => /^\.[a-z]+( [a-z]+(?= |$))?/.exec(line)[0]);
  expect(names.length).toBeGreaterThan(60);
  for (const name of names.filter((each) => each !== ".reload")) {
    ada.clear();
    for (const rest of ["", " -7 __proto__ 1e99"]) await ada.say(name + rest);
    await game.advance(200);
    expect(ada.chat().length, name).toBeGreaterThan(1);
  }
});

starterTest("help narrows, lookups find, and only an administrator reads the audit log", async (game) => {
  const [ada, bram, admin] = await gather(game, { access: "gm" }, {}, { access: "admin" });
  expect((await command(game, ada, ".help npc")).split("\n")).toHaveLength(4);
  expect(await command(game, ada, ".reset")).toContain(".reset talents - ");
  expect(await command(game, bram, ".commands")).toBe(".commands .help .server");
  expect(await command(game, ada, ".lookup item guild CHAR")).toBe("5863 - Guild Charter");
  await command(game, bram, ".money 5");
  await select(ada, bram.player);
  await command(game, ada, ".levelup");
  expect(await command(game, ada, ".audit")).toBe("You may not use .audit.");
  await settle(game);
  const lines = (await command(game, admin, ".audit ada")).split("\n").map((line) => line.slice(20));
  expect(lines).toEqual(["Ada: .lookup item guild CHAR", "Ada: .levelup (on Bram)"]);
});
