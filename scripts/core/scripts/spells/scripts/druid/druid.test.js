import { Class, Field, Power, Race, SpellHitFlags } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { hero, importTest, sandbag, use, useUntil } from "../../../pets/testing.test.js";
import { cast, last } from "../../../testing.test.js";
import { Controls } from "../../../units/fields.js";
import { Hand, sheet } from "../../../units/stats.js";

const [CAT, DIRE_BEAR, CLAW] = [768, 9634, 1082];
const [STRENGTH, STAMINA] = [0, 2];

const druid = (game, spells) => hero(game, Class.Druid, 60, [CAT, DIRE_BEAR, CLAW, ...spells], Race.NightElf);
const attackPower = (player) => sheet(player).weapons[Hand.Main].attackPower;

async function claw(game, client, foe, points) {
  await useUntil(game, client, CLAW, foe, () => client.player.get(Field.controls, Controls.ComboPoints) === points);
}

importTest("a rip of two points ticks for its own amount and 2% of attack power", async (game) => {
  const RIP = 9896;
  const client = await druid(game, [RIP]);
  const foe = await sandbag(game, client);
  await use(game, client, CAT);
  await claw(game, client, foe, 2);
  await useUntil(game, client, RIP, foe, () => foe.hasAura(RIP));
  const { ticks } = await game.until(() => last(client, "SMSG_PERIODICAURALOG"));
  expect(ticks[0].amount).toBeCloseTo(17 + 2 * 28 + 0.02 * attackPower(client.player), 1);
});

importTest("a ferocious bite turns the energy that is left into damage", async (game) => {
  const BITE = 22829;
  const client = await druid(game, [BITE]);
  const foe = await sandbag(game, client);
  await use(game, client, CAT);
  await claw(game, client, foe, 1);
  await useUntil(game, client, BITE, foe, () => client.player.get(Field.controls, Controls.ComboPoints) === 0);
  const { amount, blocked, flags } = last(client, "SMSG_SPELLNONMELEEDAMAGELOG");
  const bonus = 128 + 65 * 2.5 + 0.03 * attackPower(client.player);
  expect((amount + blocked) / (flags & SpellHitFlags.Critical ? 2 : 1)).toBeBetween(44 + bonus, 96 + bonus);
  expect(client.player.get(Field.power, Power.Energy)).toBeLessThan(21);
});

importTest(
  "talents follow the form: furor, heart of the wild, leader of the pack and feline swiftness",
  async (game) => {
    const [FUROR, HEART, LEADER, PACK_AURA, SWIFTNESS] = [17061, 24894, 17007, 24932, 24866];
    const client = await druid(game, [FUROR, HEART, LEADER, SWIFTNESS]);
    const { player } = client;
    const [strength, stamina] = [STRENGTH, STAMINA].map((stat) => player.get(Field.stats, stat));
    const dodge = () => sheet(player).modifiers.flat.dodge ?? 0;
    const usualDodge = dodge();
    const state = () => [
      player.get(Field.stats, STRENGTH),
      player.get(Field.stats, STAMINA),
      player.hasAura(PACK_AURA),
      dodge() === usualDodge + 4,
    ];
    player.addAura(CAT);
    expect([player.get(Field.power, Power.Energy), ...state()]).toEqual([
      40,
      Math.floor(strength * 1.2),
      stamina,
      true,
      true,
    ]);
    player.addAura(DIRE_BEAR);
    expect([player.get(Field.power, Power.Rage), ...state()]).toEqual([
      100,
      strength,
      Math.floor(stamina * 1.2),
      true,
      false,
    ]);
    player.removeAura(DIRE_BEAR);
    expect(state()).toEqual([strength, stamina, false, false]);
  },
);

importTest("shifting shakes off roots and snares, but not a curse", async (game) => {
  const [ROOTS, FROSTBOLT, CURSE] = [339, 116, 702];
  const client = await druid(game, []);
  const caster = await sandbag(game, client);
  for (const spell of [ROOTS, FROSTBOLT, CURSE]) client.player.addAura(spell, { caster });
  await use(game, client, CAT);
  expect([ROOTS, FROSTBOLT, CURSE].map((spell) => client.player.hasAura(spell))).toEqual([false, false, true]);
});

importTest(
  "a bear's enrage gives 20 rage for armour, and frenzied regeneration 10 health for each rage",
  async (game) => {
    const [ENRAGE, FRENZY] = [5229, 22842];
    const client = await druid(game, [ENRAGE, FRENZY]);
    const { player } = client;
    await use(game, client, DIRE_BEAR);
    const armor = player.get(Field.resistances, 0);
    await game.advance(1500);
    await cast(game, client, ENRAGE);
    expect(player.get(Field.resistances, 0)).toBeCloseTo(armor * 0.84, 1.5);
    await game.until(() => !player.hasAura(ENRAGE));
    expect(player.get(Field.resistances, 0)).toBe(armor);
    expect(player.get(Field.power, Power.Rage)).toBeBetween(180, 200);
    await use(game, client, FRENZY);
    await game.advance(2000);
    expect(client.received("SMSG_SPELLHEALLOG").map(({ amount }) => amount)).toEqual([100, 100]);
  },
);

importTest("swiftmend needs a rejuvenation, and heals for four of its ticks", async (game) => {
  const [SWIFTMEND, REJUVENATION] = [18562, 9841];
  const client = await druid(game, [SWIFTMEND, REJUVENATION]);
  expect(await cast(game, client, SWIFTMEND)).toBe("TargetAuraState");
  for (const spell of [REJUVENATION, SWIFTMEND]) await use(game, client, spell);
  const { amount, critical } = last(client, "SMSG_SPELLHEALLOG");
  expect([amount / (critical ? 1.5 : 1), client.player.hasAura(REJUVENATION)]).toEqual([4 * 189, false]);
});
