import { content } from "realmsmith/host";
import { Class, EquipmentSlot, Field, Power } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import {
  amountOf,
  attackPowerOf,
  blowRange,
  blows,
  CRITS,
  damageOf,
  dummy,
  rig,
  swings,
  ticks,
} from "../../../combat/testing.test.js";
import { hero, importTest, sandbag, use } from "../../../pets/testing.test.js";
import { cast } from "../../../testing.test.js";
import { control } from "../../../units/control.js";
import { power, setPower } from "../../../units/power.js";
import { sheet } from "../../../units/stats.js";

const SWORD = 25;
const [HEROIC_STRIKE, MORTAL_STRIKE, EXECUTE, OVERPOWER, BLOODTHIRST] = [78, 12294, 5308, 7384, 23881];
const [DEFENSIVE_STANCE, BERSERKER_STANCE] = [71, 2458];

const warrior = (game, ...spells) => hero(game, Class.Warrior, 60, spells);
const rageOf = (player) => power(player, Power.Rage) / 10;

importTest("Heroic Strike adds to the swing that it replaces, which then earns no rage", async (game) => {
  const client = await warrior(game);
  const { player } = client;
  const target = await dummy(game, client);
  setPower(player, Power.Rage, 200);
  await client.send("CMSG_CAST_SPELL", { spell: HEROIC_STRIKE, targets: { flags: 2, unit: target } });
  await client.send("CMSG_ATTACKSWING", { target });
  const { amount } = await game.until(() => blows(client, HEROIC_STRIKE)[0]);
  expect(amount).toBeBetween(...blowRange(SWORD, attackPowerOf(player), 1.9, amountOf(HEROIC_STRIKE)));
  expect([swings(client).length, rageOf(player)]).toEqual([0, 5]);
});

importTest("Mortal Strike counts a sword as 2.4 seconds slow, and halves healing", async (game) => {
  const client = await warrior(game, MORTAL_STRIKE);
  const target = await dummy(game, client);
  const range = blowRange(SWORD, attackPowerOf(client.player), 2.4, amountOf(MORTAL_STRIKE, 1));
  expect(await damageOf(game, client, MORTAL_STRIKE, target)).toBeBetween(...range);
  expect(sheet(target).modifiers.flat.healingCut).toBe(-50);
});

importTest("Execute needs a dying target, and turns the rest of the rage into damage", async (game) => {
  const client = await warrior(game, EXECUTE);
  const target = await dummy(game, client);
  setPower(client.player, Power.Rage, 1000);
  expect(await cast(game, client, EXECUTE, target)).toBe("TargetAuraState");
  target.damage(target.maxHealth * 0.85, client.player);
  expect(await damageOf(game, client, EXECUTE, target)).toBe(amountOf(EXECUTE) + (100 - 15) * 3);
  expect(rageOf(client.player)).toBe(0);
});

importTest("a dodge opens Overpower for four seconds, and nothing dodges that", async (game) => {
  const client = await warrior(game, OVERPOWER);
  const target = await dummy(game, client, 3, { dodge: 200 });
  const provokeDodge = async () => {
    client.clear();
    await client.send("CMSG_ATTACKSWING", { target });
    await game.until(() => swings(client).length > 0);
    await client.send("CMSG_ATTACKSTOP");
  };
  await provokeDodge();
  await game.advance(4100);
  setPower(client.player, Power.Rage, 1000);
  expect(await cast(game, client, OVERPOWER, target)).toBe("CasterAuraState");
  await provokeDodge();
  const range = blowRange(SWORD, attackPowerOf(client.player), 2.4, amountOf(OVERPOWER));
  expect(await damageOf(game, client, OVERPOWER, target)).toBeBetween(...range);
  expect(client.player.getGuid(Field.comboTarget)).toBe(null);
});

importTest("Bloodthirst deals 45% of attack power, and the next five blows heal", async (game) => {
  const client = await warrior(game, BLOODTHIRST);
  const { player } = client;
  const target = await dummy(game, client);
  expect(await damageOf(game, client, BLOODTHIRST, target)).toBe(Math.round(attackPowerOf(player) * 0.45));
  rig(player, { haste: 1 });
  player.health = 100;
  await client.send("CMSG_ATTACKSWING", { target });
  await game.until(() => swings(client).length === 7);
  expect(player.health).toBe(100 + 5 * amountOf(23880));
});

importTest("Shield Slam adds the block value, and needs a shield", async (game) => {
  const SHIELD_SLAM = 23922;
  const client = await warrior(game, SHIELD_SLAM);
  const { player } = client;
  const target = await dummy(game, client);
  rig(player, { blockValue: 500 });
  const { min, max } = content.spell(SHIELD_SLAM).effects[1].amount;
  const { blockValue } = sheet(player);
  expect(await damageOf(game, client, SHIELD_SLAM, target)).toBeBetween(min + blockValue, max + blockValue);
  player.takeItem(player.itemAt(255, EquipmentSlot.OffHand).entry);
  await game.advance(7000);
  expect(await cast(game, client, SHIELD_SLAM, target)).toBe("EquippedItemClass");
});

importTest("a block opens Revenge, and Shield Block is spent by it", async (game) => {
  const [REVENGE, SHIELD_BLOCK] = [6572, 2565];
  const client = await warrior(game, DEFENSIVE_STANCE, REVENGE, SHIELD_BLOCK);
  const { player } = client;
  await use(game, client, DEFENSIVE_STANCE);
  const target = await dummy(game, client, 3, { pacified: 0 });
  rig(player, { block: 50, dodge: -100, meleeHitAgainst: 100 });
  await use(game, client, SHIELD_BLOCK);
  expect(await cast(game, client, REVENGE, target)).toBe("CasterAuraState");
  target.attack(player);
  await game.until(() => !player.hasAura(SHIELD_BLOCK), 3000);
  const { min, max } = content.spell(REVENGE).effects[0].amount;
  expect(await damageOf(game, client, REVENGE, target)).toBeBetween(Math.floor(min * 0.9), Math.ceil(max * 0.9));
});

importTest("Deep Wounds bleeds for 60% of an average blow, and Flurry hastens three swings", async (game) => {
  const [DEEP_WOUNDS, BLEEDING, FLURRY, HASTE] = [12867, 12721, 12319, 12966];
  const client = await warrior(game, DEEP_WOUNDS, FLURRY, MORTAL_STRIKE);
  const { player } = client;
  const target = await dummy(game, client, 3, CRITS);
  await damageOf(game, client, MORTAL_STRIKE, target, true);
  expect(player.get(Field.attackTime, 0)).toBe(Math.round(1900 / 1.1));
  await game.advance(12_000);
  const tick = Math.floor((((player.get(Field.minDamage) + player.get(Field.maxDamage)) / 2) * 0.6) / 4);
  expect(ticks(client, BLEEDING)).toEqual([tick, tick, tick, tick]);
  await damageOf(game, client, MORTAL_STRIKE, target, true);
  await client.send("CMSG_ATTACKSWING", { target: await dummy(game, client) });
  await game.until(() => !player.hasAura(HASTE));
  await game.advance(0);
  expect(swings(client)).toHaveLength(3);
});

importTest("Sweeping Strikes repeats five blows, and keeps its charges while nobody else is near", async (game) => {
  const [SWEEPING_STRIKES, REPEAT] = [12292, 12723];
  const client = await warrior(game, SWEEPING_STRIKES);
  const target = await dummy(game, client);
  await use(game, client, SWEEPING_STRIKES);
  await client.send("CMSG_ATTACKSWING", { target });
  await game.until(() => swings(client).length === 2);
  const other = await dummy(game, client, 4);
  client.clear();
  await game.until(() => swings(client).length === 6);
  const repeated = swings(client).slice(0, 5);
  expect(blows(client, REPEAT).map((line) => [line.target, line.amount])).toEqual(
    repeated.map(({ total }) => [other.guid, total]),
  );
});

importTest("Last Stand lends 30% of health, and leaves at least a point", async (game) => {
  const LAST_STAND = 12975;
  const client = await warrior(game, LAST_STAND);
  const { player } = client;
  const full = player.maxHealth;
  const lent = Math.floor(full * 0.3);
  await use(game, client, LAST_STAND);
  expect([player.health, player.maxHealth]).toEqual([full + lent, full + lent]);
  const target = await dummy(game, client);
  target.damage(1, player);
  player.damage(100, target);
  await game.until(() => player.maxHealth === full);
  expect(player.health).toBe(full - 100);
  await use(game, client, LAST_STAND);
  player.health = 10;
  await game.until(() => player.maxHealth === full);
  expect(player.health).toBe(1);
});

importTest("Retaliation answers blows from the front only", async (game) => {
  const [RETALIATION, COUNTERBLOW] = [20230, 22858];
  const client = await warrior(game, RETALIATION);
  const { player } = client;
  rig(player, { dodge: -100, block: -100, meleeHitAgainst: 100 });
  const target = await dummy(game, client, 3, { pacified: 0 });
  await use(game, client, RETALIATION);
  target.attack(player);
  await game.until(() => swings(client, target).length === 2);
  await client.moveTo({ ...player.position, orientation: Math.PI });
  await game.until(() => swings(client, target).length === 4);
  expect(blows(client, COUNTERBLOW)).toHaveLength(2);
});

importTest("Charge gives rage and stuns, and Sunder Armor stacks five times", async (game) => {
  const [CHARGE, SUNDER_ARMOR] = [100, 7386];
  const client = await warrior(game, CHARGE, SUNDER_ARMOR);
  const { player } = client;
  const target = await dummy(game, client, 15, { physicalResistance: 1000, physicalHitAgainst: 100 });
  expect(await cast(game, client, CHARGE, target)).toBe("Success");
  expect([rageOf(player), control(target).stunned]).toEqual([amountOf(CHARGE, 1) / 10, true]);
  await game.until(() => player.distanceTo(target) < 5, 2000);
  for (let casts = 0; casts < 6; casts++) await use(game, client, SUNDER_ARMOR, target);
  expect(target.get(Field.resistances, 0)).toBe(1000 + 5 * amountOf(SUNDER_ARMOR));
});

importTest("Intimidating Shout makes its target cower and the others flee", async (game) => {
  const INTIMIDATING_SHOUT = 5246;
  const client = await warrior(game, INTIMIDATING_SHOUT);
  const [target, other] = [await sandbag(game, client), await sandbag(game, client, 4)];
  await use(game, client, INTIMIDATING_SHOUT, target);
  expect(control(target)).toMatchObject({ stunned: true, feared: false });
  expect(control(other)).toMatchObject({ stunned: false, feared: true });
});

importTest("wounds give rage by the level's rate, and 30% more in Berserker Rage", async (game) => {
  const BERSERKER_RAGE = 18499;
  const client = await warrior(game, BERSERKER_STANCE, BERSERKER_RAGE);
  const { player } = client;
  const target = await dummy(game, client);
  await use(game, client, BERSERKER_STANCE);
  const rageFromWound = () => {
    setPower(player, Power.Rage, 0);
    player.damage(922, target);
    return rageOf(player);
  };
  expect(rageFromWound()).toBe(10);
  await use(game, client, BERSERKER_RAGE);
  expect(rageFromWound()).toBe(13);
});

importTest("Whirlwind strikes four at most, and Slam begins the swing anew", async (game) => {
  const [WHIRLWIND, SLAM] = [1680, 1464];
  const client = await warrior(game, BERSERKER_STANCE, WHIRLWIND, SLAM);
  await use(game, client, BERSERKER_STANCE);
  const targets = [];
  for (let count = 0; count < 5; count++) targets.push(await dummy(game, client));
  await use(game, client, WHIRLWIND);
  expect(blows(client, WHIRLWIND)).toHaveLength(4);
  await client.send("CMSG_ATTACKSWING", { target: targets[0] });
  await use(game, client, SLAM, targets[0]);
  client.clear();
  await game.advance(1700);
  expect(swings(client)).toHaveLength(0);
  await game.until(() => swings(client).length === 1, 400);
});
