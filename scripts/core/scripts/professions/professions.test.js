import { content } from "realmsmith/host";
import { Field, GameObjectType, TargetFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { setLevel } from "../character/levels.js";
import { baseSkill, setSkill, skillValue } from "../character/skills.js";
import { train } from "../npcs/testing.test.js";
import { knowsSpell } from "../spells/book.js";
import { cast, castResult, findItem, last, summon } from "../testing.test.js";

const IMPORT = { needs: "import" };
const TAILORING = { trainer: 1103, lesson: 3911, spell: 3908, skill: 197, bolt: 2963 };
const SMITHING = { trainer: 514, lesson: 2020 };
const ALCHEMY = { trainer: 1215, lesson: 2275 };
const FISHING = { trainer: 1651, lesson: 7733, nextLesson: 7734, spell: 7620, skill: 356, pole: 6256 };
const [LINEN, LINEN_BOLT] = [2589, 2996];

async function apprentice(game, options) {
  const client = await game.join(options);
  setLevel(client.player, 10);
  client.player.giveMoney(10_000);
  const learn = async ({ trainer, lesson }) => train(client, await summon(game, client, trainer), lesson);
  return { client, player: client.player, learn };
}

async function castAt(game, client, spell, targets) {
  client.clear();
  await client.send("CMSG_CAST_SPELL", { spell, targets });
  return game.until(() => castResult(client));
}

test("a character has two professions and any secondary skills, and can give one up", IMPORT, async (game) => {
  const { client, player, learn } = await apprentice(game);
  const results = [];
  for (const trade of [TAILORING, SMITHING, ALCHEMY, FISHING]) results.push(await learn(trade));
  expect(results).toEqual(["Success", "Success", "NotEnoughSkill", "Success"]);
  expect([player.get(Field.professionPoints), knowsSpell(player, TAILORING.bolt)]).toEqual([0, true]);
  for (const { skill } of [TAILORING, FISHING]) await client.send("CMSG_UNLEARN_SKILL", { skill });
  expect([TAILORING.spell, TAILORING.bolt, FISHING.spell].map((id) => knowsSpell(player, id))).toEqual([
    false,
    false,
    true,
  ]);
  await client.rejoin();
  expect([client.player.get(Field.professionPoints), await learn(ALCHEMY)]).toEqual([1, "Success"]);
});

test("the next tier needs the skill, and raises its cap", IMPORT, async (game) => {
  const { player, learn } = await apprentice(game);
  const journeyman = { ...FISHING, lesson: FISHING.nextLesson };
  await learn(FISHING);
  expect(await learn(journeyman)).toBe("NotEnoughSkill");
  setSkill(player, FISHING.skill, { value: 50 });
  await learn(journeyman);
  expect(baseSkill(player, FISHING.skill)).toEqual({ value: 50, max: 150, step: 2 });
});

test("a recipe takes its reagents, and raises the skill until it is grey", IMPORT, async (game) => {
  const { client, player, learn } = await apprentice(game);
  await learn(TAILORING);
  expect([await cast(game, client, TAILORING.spell), await cast(game, client, TAILORING.bolt)]).toEqual([
    "Success",
    "Reagents",
  ]);
  player.giveItem(LINEN, 4);
  await cast(game, client, TAILORING.bolt);
  expect([player.countItem(LINEN), player.countItem(LINEN_BOLT), skillValue(player, TAILORING.skill)]).toEqual([
    2, 1, 2,
  ]);
  setSkill(player, TAILORING.skill, { value: 50 });
  await cast(game, client, TAILORING.bolt);
  expect([player.countItem(LINEN_BOLT), skillValue(player, TAILORING.skill)]).toEqual([2, 50]);
});

test("a pattern is learned by one with the skill, and is not used up by one who knows it", IMPORT, async (game) => {
  const PATTERN = 2598;
  const { client, player, learn } = await apprentice(game);
  const { requiredSkillRank, spells } = content.item(PATTERN);
  const recipe = content.spell(spells[0].spell).effects[0].triggerSpell;
  const study = async () => {
    const { bag, slot } = findItem(client, PATTERN);
    await client.send("CMSG_USE_ITEM", { bag, slot, targets: { flags: 0 } });
    await game.advance(4000);
    return [knowsSpell(player, recipe), player.countItem(PATTERN)];
  };
  await learn(TAILORING);
  player.giveItem(PATTERN, 2);
  expect(await study()).toEqual([false, 2]);
  setSkill(player, TAILORING.skill, { value: requiredSkillRank });
  expect(await study()).toEqual([true, 1]);
  expect(await study()).toEqual([true, 1]);
});

test("an enchanter enchants bracers with rod and dust, and learns by it", IMPORT, async (game) => {
  const [ENCHANTING, SKILL, MINOR_HEALTH, BRACERS] = [7411, 333, 7418, 2853];
  const { client, player } = await apprentice(game);
  player.learnSpell(ENCHANTING);
  const { tools, reagents, effects } = content.spell(MINOR_HEALTH);
  for (const item of [BRACERS, ...tools, reagents[0].item]) player.giveItem(item);
  const item = findItem(client, BRACERS);
  expect(await castAt(game, client, MINOR_HEALTH, { flags: TargetFlags.Item, item })).toBe("Success");
  expect([item.get(Field.itemEnchantments), skillValue(player, SKILL)]).toEqual([effects[0].misc, 2]);
});

test("a miner needs the skill for a vein, and learns from each only once", IMPORT, async (game) => {
  const [MINING, SKILL, PICK, COPPER_VEIN, TIN_VEIN, ORE] = [2575, 186, 2901, 1731, 1732, 2770];
  const { client, player } = await apprentice(game);
  player.learnSpell(MINING);
  player.giveItem(PICK);
  const [copper, tin] = [COPPER_VEIN, TIN_VEIN].map((entry) => player.world.summonGameObject(entry, player.position));
  await game.advance(500);
  const mine = (gameObject) => castAt(game, client, MINING, { flags: TargetFlags.GameObject, gameObject });
  expect(await mine(tin)).toBe("LowCastLevel");
  for (let swing = 0; swing < 30 && copper.exists; swing++) {
    if ((await mine(copper)) !== "Success") continue;
    for (const { slot } of last(client, "SMSG_LOOT_RESPONSE").items)
      await client.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
    await client.send("CMSG_LOOT_RELEASE", { source: copper });
    await game.advance(100);
  }
  expect([copper.exists, player.countItem(ORE) > 1, skillValue(player, SKILL)]).toEqual([false, true, 2]);
});

test("an angler needs a pole, and catches a fish only while it bites", IMPORT, async (game) => {
  const CRYSTAL_LAKE = { map: 0, x: -9465, y: -180, z: 60.1, orientation: -Math.PI / 2 };
  const { client, player } = await apprentice(game, { at: CRYSTAL_LAKE });
  player.learnSpell(FISHING.spell);
  setSkill(player, FISHING.skill, { value: 70 });
  expect(await cast(game, client, FISHING.spell)).toBe("EquippedItemClass");
  player.giveItem(FISHING.pole);
  const pole = findItem(client, FISHING.pole);
  await client.send("CMSG_AUTOEQUIP_ITEM", { bag: pole.bag, slot: pole.slot });
  const throwLine = async () => {
    await game.advance(2000);
    expect(await cast(game, client, FISHING.spell)).toBe("Success");
    await game.advance(500);
    const bobber = player.world.find(player.getGuid(Field.channelTarget));
    expect(bobber.get(Field.gameObjectType)).toBe(GameObjectType.FishingBobber);
    return bobber;
  };
  await client.send("CMSG_GAMEOBJ_USE", { guid: await throwLine() });
  expect([client.received("SMSG_FISH_NOT_HOOKED").length, last(client, "SMSG_LOOT_RESPONSE")]).toEqual([1, undefined]);
  const guid = await throwLine();
  await game.until(() => last(client, "SMSG_GAMEOBJECT_CUSTOM_ANIM"));
  await client.send("CMSG_GAMEOBJ_USE", { guid });
  const [{ slot, item }] = last(client, "SMSG_LOOT_RESPONSE").items;
  await client.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  expect([player.countItem(item), skillValue(player, FISHING.skill)]).toEqual([1, 71]);
});
