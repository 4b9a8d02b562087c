import { Class, Field, Power, StandState } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { hero, importTest, use } from "../pets/testing.test.js";
import { power, setPower } from "../units/power.js";

const SPIRIT = 4;

importTest(
  "a mage regains 12.5 mana and a quarter of its spirit a tick, and 15% of that in Arcane Meditation",
  async (game) => {
    const [FROST_ARMOR, ARCANE_MEDITATION] = [168, 18464];
    const client = await hero(game, Class.Mage, 60, [ARCANE_MEDITATION]);
    const { player } = client;
    const perTick = 12.5 + player.get(Field.stats, SPIRIT) / 4;
    const gainInTwoTicks = async () => {
      setPower(player, Power.Mana, 0);
      await game.advance(4000);
      return power(player, Power.Mana);
    };
    expect(await gainInTwoTicks()).toBe(2 * Math.round(perTick));
    await use(game, client, FROST_ARMOR);
    expect(await gainInTwoTicks()).toBe(2 * Math.round(perTick * 0.15));
  },
);

importTest("a warrior heals by its spirit, half as fast again while seated", async (game) => {
  const client = await hero(game, Class.Warrior, 60);
  const { player } = client;
  const perTick = 1.26 * player.get(Field.stats, SPIRIT) - 22.6;
  const gainInFiveTicks = async () => {
    player.health = 1;
    await game.advance(10_000);
    return player.health - 1;
  };
  expect(await gainInFiveTicks()).toBeCloseTo(5 * perTick, 1);
  await client.send("CMSG_STANDSTATECHANGE", { state: StandState.Sit });
  expect(await gainInFiveTicks()).toBeCloseTo(7.5 * perTick, 1);
});
