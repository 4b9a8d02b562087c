// starts_test.go writes sources.js, from a MaNGOS database and from what a MaNGOS server sent.
import { content } from "realmsmith/host";
import { Class, EquipmentSlot, Field, Power, Race } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { recordings, starts } from "./sources.js";

const [STRENGTH, AGILITY, STAMINA, INTELLECT, SPIRIT] = [0, 1, 2, 3, 4];
const RACIAL_GIFT = 1.05;
const MAGE_CHANCE = 3.2;
/** The lines that generic and racial spells belong to, which that server leaves out. */
const SPELL_LINES = [183, 754];
const SKILL_WORDS = 6;

const sorted = (numbers) => [...numbers].sort((a, b) => a - b);
const spellsOf = (client) => sorted(client.received("SMSG_INITIAL_SPELLS")[0].spells.map(({ spell }) => spell));
const buttonsOf = (client) => client.received("SMSG_ACTION_BUTTONS")[0].buttons;
const itemsOf = (player) => sorted(new Set(player.items().map(({ entry }) => entry)));
const pool = (points, rate) => Math.min(points, 20) + Math.max(0, points - 20) * rate;

function meleePower(classId, stats) {
  if (classId === Class.Warrior || classId === Class.Paladin) return 3 + 2 * stats[STRENGTH] - 20;
  if (classId === Class.Rogue || classId === Class.Hunter) return 2 + stats[STRENGTH] + stats[AGILITY] - 20;
  if (classId === Class.Shaman) return 2 + 2 * stats[STRENGTH] - 20;
  return classId === Class.Druid ? 2 * stats[STRENGTH] - 20 : stats[STRENGTH] - 10;
}

function expectSheet(player, start) {
  const stats = [...start.stats];
  if (start.race === Race.Human) stats[SPIRIT] = Math.floor(stats[SPIRIT] * RACIAL_GIFT);
  if (start.race === Race.Gnome) stats[INTELLECT] = Math.floor(stats[INTELLECT] * RACIAL_GIFT);
  const health = Math.floor((start.health + pool(stats[STAMINA], 10)) * (start.race === Race.Tauren ? RACIAL_GIFT : 1));
  const mana = start.mana && start.mana + pool(stats[INTELLECT], 15);
  const armor = player.items().reduce((sum, { entry }) => sum + content.item(entry).armor, 2 * stats[AGILITY]);
  expect(stats.map((_, index) => player.get(Field.stats, index))).toEqual(stats);
  expect([player.health, player.maxHealth]).toEqual([health, health]);
  expect([player.get(Field.power, Power.Mana), player.get(Field.maxPower, Power.Mana)]).toEqual([mana, mana]);
  expect(player.get(Field.resistances, 0), "armour").toBe(armor);
  expect(player.get(Field.attackPower), "attack power").toBe(meleePower(start.class, stats));
}

for (const start of starts) {
  test(`race ${start.race} and class ${start.class} start as the tables say`, async (game) => {
    const client = await game.join({ race: start.race, class: start.class });
    const { player } = client;
    expectSheet(player, start);
    expect(spellsOf(client)).toEqual(sorted(start.spells));
    expect(buttonsOf(client)).toEqual(start.buttons);
    expect(itemsOf(player)).toEqual(sorted(start.outfit));
    expect(player.itemAt(255, EquipmentSlot.MainHand), "weapon").toBeTruthy();
  });
}

for (const recorded of recordings) {
  test(`a human of class ${recorded.class} starts as a MaNGOS server sent it`, async (game) => {
    const client = await game.join({ class: recorded.class });
    const { player } = client;
    for (const { name, index, value } of recorded.fields) {
      // That server lacks the casters' base chance to dodge and to strike critically, which vmangos and these rules have.
      const base = ["dodgeChance", "critChance"].includes(name) && recorded.class === Class.Mage ? MAGE_CHANCE : 0;
      expect(player.get(Field[name], index), `${name} ${index}`).toBeCloseTo(value + base, 0.01);
    }
    const skills = Array.from({ length: 128 }, (_, place) => player.get(Field.skills, place * SKILL_WORDS));
    expect(sorted(skills.filter(Boolean))).toEqual(sorted([...recorded.skills, ...SPELL_LINES]));
    expect(spellsOf(client)).toEqual(sorted(recorded.spells));
    expect(buttonsOf(client)).toEqual(recorded.buttons);
    expect(itemsOf(player)).toEqual(sorted(recorded.outfit));
  });
}
