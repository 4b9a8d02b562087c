import { content } from "realmsmith/host";
import { Class, LessonState, TrainingFailure } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { setLevel } from "../character/levels.js";
import { skillValue } from "../character/skills.js";
import { knowsSpell } from "../spells/book.js";
import { last, nameIn, standBy, summon } from "../testing.test.js";
import { train } from "./testing.test.js";

const IMPORT = { needs: "import" };
const Trainer = { Warrior: 913, Mage: 328, Pets: 2879, Horses: 4732, Weapons: 11867 };
const BATTLE_SHOUT = { first: 6673, second: 5242, firstLesson: 6674, secondLesson: 5243 };

async function list(client, npc) {
  client.clear();
  await client.send("CMSG_TRAINER_LIST", { npc });
  return last(client, "SMSG_TRAINER_LIST")?.lessons;
}

function lessonFor(lessons, taught) {
  return lessons.find(({ spell }) => content.spell(spell).effects.some(({ triggerSpell }) => triggerSpell === taught));
}

test("a class trainer teaches ranks in order, at their levels and prices, once", IMPORT, async (game) => {
  const client = await game.join();
  const { player } = client;
  const npc = await summon(game, client, Trainer.Warrior);
  const states = async () => {
    const lessons = await list(client, npc);
    return [BATTLE_SHOUT.first, BATTLE_SHOUT.second].map((id) => nameIn(LessonState, lessonFor(lessons, id).state));
  };
  expect(await states()).toEqual(["Available", "Unavailable"]);
  const { cost } = lessonFor(await list(client, npc), BATTLE_SHOUT.first);
  expect(await train(client, npc, BATTLE_SHOUT.firstLesson)).toBe("NotEnoughMoney");
  player.giveMoney(10_000);
  setLevel(player, 12);
  expect(await train(client, npc, BATTLE_SHOUT.secondLesson)).toBe("NotEnoughSkill");
  expect(await train(client, npc, BATTLE_SHOUT.firstLesson)).toBe("Success");
  expect(await train(client, npc, BATTLE_SHOUT.firstLesson)).toBe("NotEnoughSkill");
  expect([await states(), player.money]).toEqual([["Known", "Available"], 10_000 - cost]);
  setLevel(player, 11);
  expect(await states()).toEqual(["Known", "Unavailable"]);
});

test("a trainer teaches only its own lessons, to its own class, at hand", IMPORT, async (game) => {
  const client = await game.join();
  client.player.giveMoney(10_000);
  const [mage, warrior] = [await summon(game, client, Trainer.Mage), await summon(game, client, Trainer.Warrior)];
  const [{ spell }] = content.creature(Trainer.Mage).trainer.spells;
  expect(await list(client, mage)).toBe(undefined);
  expect([await train(client, mage, spell), await train(client, warrior, spell)]).toEqual([
    "Unavailable",
    "Unavailable",
  ]);
  await standBy(game, client, warrior, 20);
  await train(client, warrior, BATTLE_SHOUT.firstLesson);
  expect([last(client, "SMSG_TRAINER_BUY_FAILED").reason, client.player.money]).toEqual([
    TrainingFailure.Unavailable,
    10_000,
  ]);
});

test("a class trainer's gossip leads to its lessons", IMPORT, async (game) => {
  const client = await game.join();
  const npc = await summon(game, client, Trainer.Warrior);
  await client.send("CMSG_GOSSIP_HELLO", { npc });
  await client.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: 0 });
  expect(last(client, "SMSG_TRAINER_LIST").lessons.length).toBeGreaterThan(0);
});

test("a pet trainer teaches hunters the lessons that they pass on", IMPORT, async (game) => {
  const GROWL = { lesson: 15147, passedOn: 14923 };
  const DWARF = 3;
  const [hunter, warrior] = [await game.join({ race: DWARF, class: Class.Hunter }), await game.join()];
  expect(await list(warrior, await summon(game, warrior, Trainer.Pets))).toBe(undefined);
  setLevel(hunter.player, 20);
  hunter.player.giveMoney(10_000);
  const { previousRank } = content.spell(GROWL.passedOn);
  if (previousRank) hunter.player.learnSpell(previousRank);
  expect(await train(hunter, await summon(game, hunter, Trainer.Pets), GROWL.lesson)).toBe("Success");
  expect(knowsSpell(hunter.player, GROWL.passedOn)).toBe(true);
});

test("a riding trainer teaches its own race", IMPORT, async (game) => {
  const [LESSON, RIDING, DWARF] = [33389, 762, 3];
  const results = [];
  for (const client of [await game.join(), await game.join({ race: DWARF })]) {
    setLevel(client.player, 40);
    client.player.giveMoney(1_000_000);
    results.push(
      await train(client, await summon(game, client, Trainer.Horses), LESSON),
      skillValue(client.player, RIDING),
    );
  }
  expect(results).toEqual(["Success", 75, "Unavailable", 0]);
});

test("a weapon master lists only what a class can wield, and gives the skill", IMPORT, async (game) => {
  const [DAGGERS, POLEARMS, DAGGER_SKILL] = [1180, 200, 173];
  const client = await game.join({ class: Class.Mage });
  setLevel(client.player, 10);
  client.player.giveMoney(10_000);
  const npc = await summon(game, client, Trainer.Weapons);
  const lessons = await list(client, npc);
  expect(lessonFor(lessons, POLEARMS)).toBe(undefined);
  expect(await train(client, npc, lessonFor(lessons, DAGGERS).spell)).toBe("Success");
  expect(skillValue(client.player, DAGGER_SKILL)).toBe(1);
});
