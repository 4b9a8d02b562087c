import { Class, content, Race } from "realmsmith";
import { EquipmentSlot, Field, LogoutResult, Power, StandState, UnitFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { last, pull, slay, starterTest } from "../testing.test.js";
import { killExperience } from "./kill-experience.js";
import { skillValue } from "./skills.js";

const SWORDS = 43;
const COMMON = 98;

test("every race and class that has a start enters the world alive and dressed", async (game) => {
  for (const id of content.ids("start")) {
    const client = await game.join({ race: Math.floor(id / 100), class: id % 100 });
    const { player } = client;
    expect(player.health, `health of start ${id}`).toBe(player.maxHealth);
    expect(player.itemAt(255, EquipmentSlot.MainHand), `weapon of start ${id}`).toBeTruthy();
    expect(last(client, "SMSG_INITIAL_SPELLS").spells).toHaveLength(content.start(id).spells.length);
    await client.leave();
  }
});

starterTest("a warrior's sheet follows from level, attributes and gear", async (game) => {
  const { player } = await game.join();
  expect(player.maxHealth).toBe(40 + 20 + 2 * 10);
  expect(player.get(Field.attackPower)).toBe(3 + 2 * 23 - 20);
  expect(player.get(Field.minDamage)).toBeCloseTo(3 + (29 / 14) * 1.9);
  expect(player.get(Field.resistances, 0)).toBe(2 * 20 + 2);
  expect(skillValue(player, COMMON)).toBe(300);
});

test("an imported human warrior has the sheet that MaNGOS gives it", { needs: "import" }, async (game) => {
  const { player } = await game.join();
  expect([player.maxHealth, player.get(Field.resistances, 0), player.get(Field.attackPower)]).toEqual([60, 47, 29]);
  expect([0, 1, 2, 3, 4].map((index) => player.get(Field.stats, index))).toEqual([23, 20, 22, 20, 22]);
  expect(player.get(Field.maxDamage)).toBeCloseTo(6.936);
  expect(player.get(Field.critChance)).toBeCloseTo(5.168);
  expect(player.get(Field.dodgeChance)).toBeCloseTo(4.968);
  expect(player.get(Field.blockChance)).toBeCloseTo(4.84);
});

test("the cinematic plays on the first entry only", { needs: "import" }, async (game) => {
  const client = await game.join();
  expect(client.received("SMSG_TRIGGER_CINEMATIC")).toEqual([{ cinematic: 81 }]);
  client.clear();
  await client.rejoin();
  expect(client.received("SMSG_TRIGGER_CINEMATIC")).toHaveLength(0);
});

test("the login queries are answered", async (game) => {
  const client = await game.join();
  await game.advance(5000);
  const answers = {
    CMSG_PLAYED_TIME: "SMSG_PLAYED_TIME",
    CMSG_REQUEST_RAID_INFO: "SMSG_RAID_INSTANCE_INFO",
    CMSG_GMTICKET_GETTICKET: "SMSG_GMTICKET_GETTICKET",
    MSG_QUERY_NEXT_MAIL_TIME: "MSG_QUERY_NEXT_MAIL_TIME",
    CMSG_MEETINGSTONE_INFO: "SMSG_MEETINGSTONE_SETQUEUE",
  };
  for (const [question, answer] of Object.entries(answers)) {
    await client.send(question);
    await game.until(() => last(client, answer), 1000);
  }
  expect(last(client, "SMSG_PLAYED_TIME").totalSeconds).toBe(5);
});

starterTest("action bars, health and experience last over a logout", async (game) => {
  const client = await game.join();
  await client.send("CMSG_SET_ACTION_BUTTON", { index: 3, button: 78 });
  await client.send("CMSG_SET_ACTION_BUTTON", { index: 73, button: 0 });
  await client.send("CMSG_SET_ACTION_BUTTON", { index: 200, button: 78 });
  await client.send("CMSG_SET_ACTIONBAR_TOGGLES", { bars: 5 });
  client.player.damage(30);
  client.player.giveExperience(120);
  await client.rejoin();
  const { buttons } = last(client, "SMSG_ACTION_BUTTONS");
  expect([buttons[3], buttons[72], buttons[73]]).toEqual([78, 6603, 0]);
  expect(client.player.get(Field.controls, 2)).toBe(5);
  expect(client.player.health).toBe(50);
  expect(client.player.get(Field.experience)).toBe(120);
});

starterTest("logging out takes 20 seconds, seated and rooted", async (game) => {
  const client = await game.join();
  const { player } = client;
  await client.send("CMSG_LOGOUT_REQUEST");
  expect(player.get(Field.posture, 0)).toBe(StandState.Sit);
  expect(client.received("SMSG_FORCE_MOVE_ROOT")).toHaveLength(1);
  await game.advance(19_000);
  expect(player.exists).toBe(true);
  await game.advance(1500);
  expect(player.exists).toBe(false);
});

starterTest("a logout can be cancelled, and does not carry over to the next login", async (game) => {
  const client = await game.join();
  await client.send("CMSG_LOGOUT_REQUEST");
  await client.send("CMSG_LOGOUT_CANCEL");
  await game.advance(25_000);
  expect(client.player.get(Field.unitFlags) & UnitFlags.Stunned).toBe(0);
  expect(client.received("SMSG_FORCE_MOVE_UNROOT")).toHaveLength(1);
  await client.send("CMSG_LOGOUT_REQUEST");
  await client.rejoin();
  await game.advance(25_000);
  expect(client.player.exists).toBe(true);
});

starterTest("nobody logs out of a fight", async (game) => {
  const client = await game.join();
  await client.send("CMSG_LOGOUT_REQUEST");
  client.player.summon("starter:boar").attack(client.player);
  await game.advance(0);
  expect(client.received("SMSG_LOGOUT_CANCEL_ACK")).toHaveLength(1);
  await client.send("CMSG_LOGOUT_REQUEST");
  expect(last(client, "SMSG_LOGOUT_RESPONSE").result).toBe(LogoutResult.InCombat);
});

test("a kill's experience goes by the two levels", () => {
  expect(killExperience(1, 1)).toBe(50);
  expect(killExperience(10, 20)).toBeCloseTo(95 * 1.2);
  expect(killExperience(10, 5)).toBeCloseTo(95 * (1 - 5 / 7));
  expect(killExperience(10, 4)).toBe(0);
  expect(killExperience(60, 48)).toBeGreaterThan(0);
  expect(killExperience(60, 47)).toBe(0);
});

starterTest("kills give experience, critters none", async (game) => {
  const client = await game.join();
  await slay(game, client, "starter:hare");
  await slay(game, client, "starter:boar");
  expect(client.player.get(Field.experience)).toBe(50);
});

starterTest("experience carries over several levels, which heal and raise the stats", async (game) => {
  const client = await game.join({ race: Race.Gnome, class: Class.Mage });
  const { player } = client;
  const mana = player.get(Field.maxPower, Power.Mana);
  player.damage(10);
  player.giveExperience(350 + 800 + 7);
  await game.advance(0);
  expect([player.level, player.get(Field.experience), player.get(Field.nextLevelExperience)]).toEqual([3, 7, 1350]);
  expect(player.health).toBe(player.maxHealth);
  expect(player.get(Field.power, Power.Mana)).toBeGreaterThan(mana);
  expect(client.received("SMSG_LEVELUP_INFO").map(({ level }) => level)).toEqual([2, 3]);
  player.giveExperience(1e8);
  expect([player.level, player.get(Field.experience)]).toEqual([60, 0]);
});

starterTest("fighting trains the weapon's skill up to what the level allows", async (game) => {
  const client = await game.join();
  const boss = await pull(game, client, "starter:boss");
  expect(skillValue(client.player, SWORDS)).toBeLessThan(3);
  for (let swings = 0; swings < 80; swings++) {
    for (const unit of [boss, client.player]) unit.heal(1000);
    await game.advance(1900);
  }
  expect(skillValue(client.player, SWORDS)).toBe(5);
});
