import { content } from "realmsmith/host";
import { Class, EquipmentSlot, Field, Power } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { setLevel } from "../../../character/levels.js";
import {
  amountOf,
  attackPowerOf,
  blowRange,
  blows,
  CRITS,
  damageOf,
  dummy,
  dummyFromBehind,
  rig,
  swings,
  ticks,
  wield,
} from "../../../combat/testing.test.js";
import { EnchantSlot, enchantmentIn, setEnchantment } from "../../../items/enchantments.js";
import { hero, importTest, use } from "../../../pets/testing.test.js";
import { cast } from "../../../testing.test.js";
import { control } from "../../../units/control.js";
import { Controls } from "../../../units/fields.js";
import { power, setPower } from "../../../units/power.js";
import { sheet } from "../../../units/stats.js";
import { isStealthed } from "../../auras/stealth.js";

const [DAGGER, SWORD] = [2092, 25];
const [SINISTER_STRIKE, EVISCERATE, BACKSTAB, STEALTH, AMBUSH] = [1752, 2098, 53, 1784, 8676];

const rogue = (game, ...spells) => hero(game, Class.Rogue, 60, spells);
const pointsOf = ({ player }) => player.get(Field.controls, Controls.ComboPoints);

async function build(game, client, target, points) {
  for (let strikes = 0; strikes < points; strikes++) await use(game, client, SINISTER_STRIKE, target);
}

importTest(
  "Sinister Strike builds up to five points, which Eviscerate spends with 3% of attack power each",
  async (game) => {
    const client = await rogue(game);
    const target = await dummy(game, client);
    const attackPower = attackPowerOf(client.player);
    const range = blowRange(DAGGER, attackPower, 1.7, amountOf(SINISTER_STRIKE));
    expect(await damageOf(game, client, SINISTER_STRIKE, target)).toBeBetween(...range);
    await build(game, client, target, 5);
    expect(pointsOf(client)).toBe(5);
    const { amount, amountPerCombo } = content.spell(EVISCERATE).effects[0];
    const bonus = Math.round(5 * (amountPerCombo + 0.03 * attackPower));
    expect(await damageOf(game, client, EVISCERATE, target)).toBeBetween(amount.min + bonus, amount.max + bonus);
    expect(pointsOf(client)).toBe(0);
  },
);

importTest(
  "a dodge keeps the points and most of a strike's energy, and another target loses the points",
  async (game) => {
    const client = await rogue(game);
    const target = await dummy(game, client);
    await build(game, client, target, 2);
    rig(target, { dodge: 200, pacified: 1 });
    await use(game, client, EVISCERATE, target);
    expect(pointsOf(client)).toBe(2);
    await use(game, client, SINISTER_STRIKE, target);
    expect(power(client.player, Power.Energy)).toBe(100 - 45 / 5);
    await client.send("CMSG_SET_SELECTION", { target: await dummy(game, client) });
    expect(pointsOf(client)).toBe(0);
  },
);

importTest("Backstab needs the target's back and a dagger in the main hand", async (game) => {
  const [SWORDS, DUAL_WIELD] = [201, 674];
  const client = await rogue(game, BACKSTAB, SWORDS, DUAL_WIELD);
  expect(await cast(game, client, BACKSTAB, await dummy(game, client))).toBe("NotBehind");
  const target = await dummyFromBehind(game, client);
  const range = blowRange(DAGGER, attackPowerOf(client.player), 1.7, amountOf(BACKSTAB), 1.5);
  expect(await damageOf(game, client, BACKSTAB, target)).toBeBetween(...range);
  await wield(client, SWORD);
  await wield(client, DAGGER, EquipmentSlot.OffHand);
  await game.advance(6000);
  expect(await cast(game, client, BACKSTAB, target)).toBe("EquippedItemClass");
});

importTest("Ambush and Garrote come out of stealth, and Garrote gains 3% of attack power a tick", async (game) => {
  const GARROTE = 703;
  const client = await rogue(game, STEALTH, AMBUSH, GARROTE);
  const attackPower = attackPowerOf(client.player);
  const target = await dummyFromBehind(game, client);
  expect(await cast(game, client, AMBUSH, target)).not.toBe("Success");
  await use(game, client, STEALTH);
  const range = blowRange(DAGGER, attackPower, 1.7, amountOf(AMBUSH), 2.5);
  expect(await damageOf(game, client, AMBUSH, target)).toBeBetween(...range);
  expect(isStealthed(client.player)).toBe(false);
  target.kill();
  await use(game, client, STEALTH);
  await use(game, client, GARROTE, await dummyFromBehind(game, client));
  await game.advance(18_000);
  expect(ticks(client, GARROTE)).toEqual(Array(6).fill(Math.round(amountOf(GARROTE) + 0.03 * attackPower)));
});

importTest("Rupture, Slice and Dice and Kidney Shot grow with the points", async (game) => {
  const [RUPTURE, SLICE_AND_DICE, KIDNEY_SHOT] = [1943, 5171, 408];
  const client = await rogue(game, RUPTURE, SLICE_AND_DICE, KIDNEY_SHOT);
  const { player } = client;
  const target = await dummy(game, client);
  await build(game, client, target, 5);
  await use(game, client, RUPTURE, target);
  await game.advance(17_000);
  const tick = Math.round(amountOf(RUPTURE) + 5 * 2 + 0.03 * attackPowerOf(player));
  expect(ticks(client, RUPTURE)).toEqual(Array(8).fill(tick));
  await build(game, client, target, 2);
  await use(game, client, SLICE_AND_DICE, target);
  expect([player.get(Field.attackTime, 0), pointsOf(client)]).toEqual([Math.round(1600 / 1.2), 0]);
  expect(client.received("SMSG_UPDATE_AURA_DURATION").at(-1).remaining).toBe(12_000);
  await build(game, client, target, 3);
  await use(game, client, KIDNEY_SHOT, target);
  await game.advance(2800);
  expect(control(target).stunned).toBe(true);
  await game.until(() => !control(target).stunned, 300);
});

importTest("Seal Fate adds a point to a critical strike, and Relentless Strikes refunds five points", async (game) => {
  const [SEAL_FATE, RELENTLESS_STRIKES] = [14195, 14179];
  const client = await rogue(game, SEAL_FATE, RELENTLESS_STRIKES);
  const target = await dummy(game, client, 3, CRITS);
  await build(game, client, target, 2);
  expect(pointsOf(client)).toBe(4);
  await build(game, client, target, 1);
  await use(game, client, EVISCERATE, target);
  expect([pointsOf(client), power(client.player, Power.Energy)]).toEqual([0, 100 - 35 + 25]);
});

importTest("Cold Blood makes one strike critical, and Preparation readies it again", async (game) => {
  const [COLD_BLOOD, PREPARATION] = [14177, 14185];
  const client = await rogue(game, COLD_BLOOD, PREPARATION);
  const target = await dummy(game, client, 3, { meleeCritAgainst: 0 });
  expect(await cast(game, client, COLD_BLOOD)).toBe("Success");
  await cast(game, client, SINISTER_STRIKE, target);
  expect([blows(client, SINISTER_STRIKE)[0].flags !== 0, client.player.hasAura(COLD_BLOOD)]).toEqual([true, false]);
  await game.advance(1500);
  expect(await cast(game, client, COLD_BLOOD)).toBe("NotReady");
  await cast(game, client, PREPARATION);
  await game.advance(1500);
  expect(await cast(game, client, COLD_BLOOD)).toBe("Success");
  expect(await cast(game, client, PREPARATION)).toBe("NotReady");
});

importTest("Vanish ends the fight, frees the rogue and leaves it in stealth", async (game) => {
  const [VANISH, FLASH_POWDER, NET] = [1856, 5140, 6533];
  const client = await rogue(game, STEALTH, VANISH);
  const { player } = client;
  player.giveItem(FLASH_POWDER);
  const target = await dummy(game, client);
  await build(game, client, target, 1);
  player.addAura(NET);
  expect(control(player).rooted).toBe(true);
  await use(game, client, VANISH);
  expect([player.inCombat, target.inCombat, control(player).rooted]).toEqual([false, false, false]);
  await game.advance(11_000);
  expect([player.hasAura(STEALTH), player.countItem(FLASH_POWDER)]).toEqual([true, 0]);
});

importTest("Sap starts no fight, Premeditation's points fade, and Gouge needs the target's face", async (game) => {
  const [SAP, PREMEDITATION, GOUGE] = [6770, 14183, 1776];
  const KOBOLD = 6;
  const client = await rogue(game, STEALTH, SAP, PREMEDITATION, GOUGE);
  const { player } = client;
  await use(game, client, STEALTH);
  const kobold = player.summon(KOBOLD, { ...player.position, x: player.x + 3 });
  await use(game, client, PREMEDITATION, kobold);
  expect(pointsOf(client)).toBe(2);
  await use(game, client, SAP, kobold);
  expect([control(kobold).stunned, player.inCombat]).toEqual([true, false]);
  await game.advance(10_000);
  expect(pointsOf(client)).toBe(0);
  expect(await cast(game, client, GOUGE, kobold)).toBe("NotInFront");
});

importTest("a parry opens Riposte, which disarms", async (game) => {
  const [PARRY, RIPOSTE] = [3127, 14251];
  const client = await rogue(game, PARRY, RIPOSTE);
  const { player } = client;
  const target = await dummy(game, client, 3, { pacified: 0 });
  expect(await cast(game, client, RIPOSTE, target)).toBe("CasterAuraState");
  rig(player, { parry: 200, dodge: -100, meleeHitAgainst: 100 });
  target.attack(player);
  await game.until(() => swings(client, target).length > 0);
  const range = blowRange(DAGGER, attackPowerOf(player), 1.6, 0, 1.5);
  expect(await damageOf(game, client, RIPOSTE, target)).toBeBetween(...range);
  expect(control(target).disarmed).toBe(true);
});

importTest("a poison works on a fifth of hits until its charges are gone", async (game) => {
  const [INSTANT_POISON, ITS_SPELL] = [323, 8680];
  const client = await rogue(game);
  const { player } = client;
  const dagger = player.itemAt(255, EquipmentSlot.MainHand);
  setEnchantment(dagger, EnchantSlot.Temporary, INSTANT_POISON, { duration: 1_800_000, charges: 20 });
  rig(player, { haste: 15 });
  await client.send("CMSG_ATTACKSWING", { target: await dummy(game, client) });
  await game.until(() => enchantmentIn(dagger, EnchantSlot.Temporary) === 0);
  expect(swings(client).length).toBeBetween(55, 170);
  await game.advance(2000);
  expect(client.received("SMSG_SPELL_GO").filter(({ spell }) => spell === ITS_SPELL)).toHaveLength(20);
});

importTest("energy returns at 20 a tick, and twice that in Adrenaline Rush", async (game) => {
  const ADRENALINE_RUSH = 13750;
  const client = await rogue(game, ADRENALINE_RUSH);
  const gainInTwoTicks = async () => {
    setPower(client.player, Power.Energy, 0);
    await game.advance(4000);
    return power(client.player, Power.Energy);
  };
  expect(await gainInTwoTicks()).toBe(40);
  await use(game, client, ADRENALINE_RUSH);
  expect(await gainInTwoTicks()).toBe(80);
});

importTest("Serrated Blades pierces more armour with each level", async (game) => {
  const SERRATED_BLADES = 14173;
  const { player } = await hero(game, Class.Rogue, 30, [SERRATED_BLADES]);
  const pierced = () => sheet(player).modifiers.flat.physicalPenetration;
  const before = pierced();
  setLevel(player, 60);
  expect(pierced() - before).toBe(30 * content.spell(SERRATED_BLADES).effects[1].amountPerLevel);
  expect(pierced()).toBeLessThan(before);
});
