import { content } from "realmsmith/host";
import { Class, Field } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { setLevel } from "../character/levels.js";
import { hero, importTest } from "../pets/testing.test.js";
import { knowsSpell } from "../spells/book.js";
import { last, summon } from "../testing.test.js";
import { talentResetCost } from "./reset.js";
import { learnTalent, resetTalents } from "./talents.js";

const GOLD = 10_000;
const [WARRIOR_TRAINER, MAGE_TRAINER] = [911, 198];
/** The first ranks of talents. */
const [CRUELTY, PIERCING_HOWL, UNBRIDLED_WRATH, DEFLECTION, MORTAL_STRIKE] = [12320, 12323, 12322, 16462, 12294];
const [IMPROVED_REND, DEEP_WOUNDS, MALICE, IMPROVED_HEROIC_STRIKE] = [12286, 12834, 14138, 12282];

const TACTICAL_MASTERY = 12295;

const talentOf = (spell) =>
  content
    .ids("talent")
    .map((id) => content.talent(id))
    .find(({ ranks }) => ranks[0] === spell);
const freePoints = ({ player }) => player.get(Field.talentPoints);
const learn = (client, spell, points) =>
  client.send("CMSG_LEARN_TALENT", { talent: talentOf(spell).id, rank: points - 1 });

importTest("a talent takes points from level 10 on, and each rank replaces the last", async (game) => {
  const client = await hero(game, Class.Warrior, 9);
  await learn(client, CRUELTY, 1);
  expect(knowsSpell(client.player, CRUELTY)).toBe(false);
  setLevel(client.player, 12);
  const crit = client.player.get(Field.critChance);
  await learn(client, CRUELTY, 1);
  await learn(client, CRUELTY, 2);
  await learn(client, CRUELTY, 4);
  await client.rejoin();
  expect(freePoints(client)).toBe(1);
  expect(client.player.get(Field.critChance)).toBeCloseTo(crit + 2);
});

importTest("a talent needs its class, its tier and the talent that leads to it", async (game) => {
  const client = await hero(game, Class.Warrior, 60);
  await learn(client, MALICE, 1);
  await learn(client, PIERCING_HOWL, 1);
  await learn(client, CRUELTY, 6);
  await client.send("CMSG_LEARN_TALENT", { talent: 999_999, rank: 0 });
  expect(freePoints(client)).toBe(51);
  for (const talent of [CRUELTY, UNBRIDLED_WRATH, DEFLECTION, TACTICAL_MASTERY]) await learn(client, talent, 5);
  await learn(client, PIERCING_HOWL, 1);
  await learn(client, DEEP_WOUNDS, 1);
  expect([knowsSpell(client.player, PIERCING_HOWL), freePoints(client)]).toEqual([true, 30]);
  await learn(client, IMPROVED_REND, 3);
  await learn(client, DEEP_WOUNDS, 1);
  expect(knowsSpell(client.player, DEEP_WOUNDS)).toBe(true);
});

importTest("the client is told what a talent does to a spell's cost", async (game) => {
  const client = await hero(game, Class.Warrior, 60);
  await learn(client, IMPROVED_HEROIC_STRIKE, 3);
  expect(last(client, "SMSG_SET_FLAT_SPELL_MODIFIER")).toEqual({ familyBit: 6, operation: 14, value: -30 });
});

importTest("the class's own trainer resets talents, for a price that rises", async (game) => {
  const client = await hero(game, Class.Warrior, 60);
  const { player } = client;
  const crit = player.get(Field.critChance);
  const [own, other] = [await summon(game, client, WARRIOR_TRAINER), await summon(game, client, MAGE_TRAINER)];
  const reset = (npc) => client.send("MSG_TALENT_WIPE_CONFIRM", { npc });
  await learn(client, CRUELTY, 5);
  await reset(own);
  player.giveMoney(2 * GOLD);
  await reset(other);
  expect([freePoints(client), player.money]).toEqual([46, 2 * GOLD]);
  await reset(own);
  expect([freePoints(client), player.money, player.get(Field.critChance)]).toEqual([51, GOLD, crit]);
  expect(talentResetCost(player)).toBe(5 * GOLD);
});

importTest("a reset takes a talent's trained ranks too, and they come back with it", async (game) => {
  const SECOND_RANK = 21551;
  const client = await hero(game, Class.Warrior, 60);
  const { player } = client;
  const arms = content.find("talentsInTab", talentOf(MORTAL_STRIKE).tab);
  const climb = () => {
    for (const talent of [...arms].sort((a, b) => a.tier - b.tier)) {
      if (talent.ranks[0] === MORTAL_STRIKE || talent.tier < 4 || talent.ranks.length === 1)
        learnTalent(player, talent, talent.ranks.length);
    }
  };
  climb();
  player.learnSpell(SECOND_RANK);
  resetTalents(player);
  expect([knowsSpell(player, MORTAL_STRIKE), knowsSpell(player, SECOND_RANK)]).toEqual([false, false]);
  climb();
  expect(knowsSpell(player, SECOND_RANK)).toBe(true);
});
