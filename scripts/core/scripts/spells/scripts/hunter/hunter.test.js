import { Class, DynamicFlags, Field } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import {
  amountOf,
  attackPowerOf,
  blowRange,
  blows,
  damageOf,
  dummy,
  rig,
  swings,
  ticks,
} from "../../../combat/testing.test.js";
import { hero, importTest, sandbag, use } from "../../../pets/testing.test.js";
import { cast, startCast } from "../../../testing.test.js";
import { control } from "../../../units/control.js";
import { Hand, sheet } from "../../../units/stats.js";

const [BOW, ARROW] = [2504, 2512];
const ARROW_DPS = 1.5;
const [AUTO_SHOT, AIMED_SHOT, MULTI_SHOT, ARCANE_SHOT, SERPENT_STING] = [75, 19434, 2643, 3044, 1978];

const hunter = (game, ...spells) => hero(game, Class.Hunter, 60, spells);
const rangedPower = ({ player }) => attackPowerOf(player, Hand.Ranged);

importTest("Aimed Shot counts a bow as 2.8 seconds slow, and holds Auto Shot back while it is aimed", async (game) => {
  const client = await hunter(game, AIMED_SHOT);
  const target = await dummy(game, client, 20);
  await startCast(client, AUTO_SHOT, target);
  await startCast(client, AIMED_SHOT, target);
  const { amount } = await game.until(() => blows(client, AIMED_SHOT)[0]);
  expect(amount).toBeBetween(...blowRange(BOW, rangedPower(client), 2.8, amountOf(AIMED_SHOT) + ARROW_DPS * 2.3));
  expect(blows(client, AUTO_SHOT)).toHaveLength(0);
  await game.until(() => blows(client, AUTO_SHOT)[0], 1000);
});

importTest(
  "Multi-Shot hits three with one arrow, and Arcane Shot and Serpent Sting do what their rows say",
  async (game) => {
    const client = await hunter(game, MULTI_SHOT, ARCANE_SHOT, SERPENT_STING);
    const targets = [];
    for (const distance of [20, 21, 22, 23]) targets.push(await dummy(game, client, distance));
    const arrows = client.player.countItem(ARROW);
    await use(game, client, MULTI_SHOT, targets[0]);
    await game.advance(1000);
    expect([blows(client, MULTI_SHOT).length, client.player.countItem(ARROW)]).toEqual([3, arrows - 1]);
    expect(await damageOf(game, client, ARCANE_SHOT, targets[0])).toBe(amountOf(ARCANE_SHOT));
    await use(game, client, SERPENT_STING, targets[0]);
    await game.advance(16_000);
    expect(ticks(client, SERPENT_STING)).toEqual(Array(5).fill(amountOf(SERPENT_STING)));
  },
);

importTest(
  "Hunter's Mark and Aspect of the Hawk add ranged attack power, and one aspect ends another",
  async (game) => {
    const [MARK, HAWK, MONKEY] = [14325, 14322, 13163];
    const client = await hunter(game, MARK, HAWK, MONKEY);
    const target = await dummy(game, client, 20);
    const plain = rangedPower(client);
    await use(game, client, HAWK);
    await use(game, client, MARK, target);
    expect(client.player.inCombat).toBe(false);
    const power = plain + amountOf(HAWK) + amountOf(MARK, 1);
    expect(await damageOf(game, client, AUTO_SHOT, target)).toBeBetween(...blowRange(BOW, power, 2.3, ARROW_DPS * 2.3));
    await use(game, client, MONKEY);
    expect(rangedPower(client)).toBe(plain);
  },
);

importTest("Wyvern Sting puts to sleep, and then poisons", async (game) => {
  const [WYVERN_STING, POISON] = [24132, 24134];
  const client = await hunter(game, WYVERN_STING);
  const target = await dummy(game, client, 20);
  await use(game, client, WYVERN_STING, target);
  await game.advance(11_000);
  expect([control(target).stunned, ticks(client, POISON)]).toEqual([true, []]);
  await game.advance(14_000);
  expect(ticks(client, POISON)).toEqual(Array(6).fill(amountOf(POISON)));
});

importTest("Improved Scorpid Sting takes stamina too, for as long as the sting lasts", async (game) => {
  const [SCORPID_STING, TALENT, LOST_STAMINA] = [3043, 19494, 19486];
  const client = await hunter(game, SCORPID_STING, TALENT, SERPENT_STING);
  const target = await dummy(game, client, 20);
  await use(game, client, SCORPID_STING, target);
  await game.advance(1000);
  expect(sheet(target).modifiers.flat.stamina).toBe(amountOf(SCORPID_STING) * 0.3);
  await use(game, client, SERPENT_STING, target);
  await game.advance(1000);
  expect([target.hasAura(SCORPID_STING), target.hasAura(LOST_STAMINA)]).toEqual([false, false]);
});

importTest("Feign Death ends a fight and fools passers-by until the hunter moves", async (game) => {
  const FEIGN_DEATH = 5384;
  const client = await hunter(game, FEIGN_DEATH);
  const { player } = client;
  const wolf = await sandbag(game, client, 3, "starter:wolf");
  await game.until(() => player.inCombat);
  await use(game, client, FEIGN_DEATH);
  await game.advance(5000);
  expect([player.inCombat, wolf.inCombat, player.get(Field.dynamicFlags)]).toEqual([false, false, DynamicFlags.Dead]);
  await client.moveTo({ ...player.position, x: player.x + 1 });
  await game.until(() => player.inCombat, 3000);
  expect(player.get(Field.dynamicFlags)).toBe(0);
});

importTest("a foe that sees through Feign Death fights on", async (game) => {
  const FEIGN_DEATH = 5384;
  const client = await hunter(game, FEIGN_DEATH);
  const target = await dummy(game, client, 3, { physicalHitAgainst: -200 });
  target.damage(1, client.player);
  await use(game, client, FEIGN_DEATH);
  expect([client.received("SMSG_FEIGN_DEATH_RESISTED").length, client.player.inCombat]).toEqual([1, true]);
});

/** Lays a trap, and lets a hostile creature come over it. */
async function spring(game, client, trap) {
  await use(game, client, trap);
  await game.advance(3000);
  const wolf = await sandbag(game, client, 12, "starter:wolf");
  rig(wolf, { fireHitAgainst: 100, frostHitAgainst: 100 });
  return wolf;
}

importTest("Immolation Trap burns, and Freezing Trap freezes", async (game) => {
  const [IMMOLATION_TRAP, BURNING, FREEZING_TRAP] = [13795, 13797, 1499];
  const client = await hunter(game, IMMOLATION_TRAP, FREEZING_TRAP);
  const first = await spring(game, client, IMMOLATION_TRAP);
  await game.advance(20_000);
  expect(ticks(client, BURNING)).toEqual(Array(5).fill(amountOf(BURNING)));
  first.kill();
  const second = await spring(game, client, FREEZING_TRAP);
  await game.until(() => control(second).stunned, 5000);
});

importTest("Frost Trap slows, and with Entrapment now and then roots", async (game) => {
  const [FROST_TRAP, ENTRAPMENT] = [13809, 19390];
  const client = await hunter(game, FROST_TRAP, ENTRAPMENT);
  const wolf = await spring(game, client, FROST_TRAP);
  await game.until(() => sheet(wolf).modifiers.flat.slow === -60, 5000);
  await game.until(() => control(wolf).rooted, 30_000);
});

importTest("a dodge opens Mongoose Bite, a parry Counterattack, and Raptor Strike rides on a swing", async (game) => {
  const [MONGOOSE_BITE, COUNTERATTACK, PARRY, RAPTOR_STRIKE] = [1495, 19306, 3127, 2973];
  const client = await hunter(game, MONGOOSE_BITE, COUNTERATTACK, PARRY);
  const { player } = client;
  const target = await dummy(game, client, 3, { pacified: 0 });
  expect(await cast(game, client, MONGOOSE_BITE, target)).toBe("CasterAuraState");
  rig(player, { dodge: 200, meleeHitAgainst: 100 });
  target.attack(player);
  await game.until(() => swings(client, target).length > 0);
  expect(await cast(game, client, COUNTERATTACK, target)).toBe("CasterAuraState");
  expect(await damageOf(game, client, MONGOOSE_BITE, target)).toBe(amountOf(MONGOOSE_BITE));
  rig(player, { dodge: -100, parry: 200, meleeHitAgainst: 100 });
  await game.advance(2000);
  expect(await damageOf(game, client, COUNTERATTACK, target)).toBe(amountOf(COUNTERATTACK));
  await client.send("CMSG_ATTACKSWING", { target });
  const { min, max } = sheet(player).weapons[Hand.Main];
  const bonus = amountOf(RAPTOR_STRIKE);
  expect(await damageOf(game, client, RAPTOR_STRIKE, target)).toBeBetween(
    Math.floor(min + bonus),
    Math.ceil(max + bonus),
  );
});
