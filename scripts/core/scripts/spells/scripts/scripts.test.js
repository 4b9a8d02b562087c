// The scripts of creatures' and items' spells.
import { Class, Language, SpellSchool } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { spellPower } from "../../combat/bonuses.js";
import { findFoe } from "../../combat/engagement.js";
import { addThreat } from "../../combat/threat.js";
import { hero, importTest, sandbag, use, useUntil } from "../../pets/testing.test.js";
import { last } from "../../testing.test.js";

importTest("a net guard halves its target's threat, and a fixation overrules threat", async (game) => {
  const [NET_GUARD, FIXATE] = [11920, 12021];
  const [tank, other] = [await hero(game, Class.Warrior, 20), await hero(game, Class.Mage, 20)];
  const foe = await sandbag(game, tank);
  addThreat(foe, tank.player, 1000);
  addThreat(foe, other.player, 1);
  tank.player.addAura(NET_GUARD, { caster: foe });
  expect(findFoe(foe, tank.player).threat).toBe(500);
  other.player.addAura(FIXATE, { caster: foe, duration: 3000 });
  await game.until(() => foe.victim === other.player, 2000);
  await game.until(() => foe.victim === tank.player, 5000);
});

importTest("a waning trinket begins with all its stacks, and loses one with each spell", async (game) => {
  const [UNSTABLE_POWER, FIRE_BLAST] = [24658, 2136];
  const client = await hero(game, Class.Mage, 60, [UNSTABLE_POWER, FIRE_BLAST]);
  const power = () => spellPower(client.player, SpellSchool.Fire);
  await use(game, client, UNSTABLE_POWER);
  expect(power()).toBe(12 * 17);
  await useUntil(game, client, FIRE_BLAST, await sandbag(game, client), () =>
    last(client, "SMSG_SPELLNONMELEEDAMAGELOG"),
  );
  expect(power()).toBe(11 * 17);
  await game.advance(20_000);
  expect(power()).toBe(0);
});

importTest("an elixir of chance has one of its outcomes", async (game) => {
  const [NOGGENFOGGER, ...OUTCOMES] = [16589, 16591, 16593, 16595];
  const client = await hero(game, Class.Mage, 60, [NOGGENFOGGER]);
  await use(game, client, NOGGENFOGGER);
  expect(OUTCOMES.filter((spell) => client.player.hasAura(spell))).toHaveLength(1);
});

importTest("a curse of tongues turns speech into demonic", async (game) => {
  const CURSE_OF_TONGUES = 1714;
  const client = await hero(game, Class.Mage, 60);
  client.player.addAura(CURSE_OF_TONGUES);
  await client.say("help");
  expect(last(client, "SMSG_MESSAGECHAT").language).toBe(Language.Demonic);
});
