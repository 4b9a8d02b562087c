import { content } from "realmsmith/host";
import {
  Class,
  EquipmentSlot,
  Field,
  HitInfo,
  InventoryType,
  MovementFlags,
  Race,
  SpellSchool,
} from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { EnchantSlot, setEnchantment } from "../items/enchantments.js";
import { OWN } from "../items/slots.js";
import { hero, importTest, sandbag, use } from "../pets/testing.test.js";
import { cast, castResult, last, startCast } from "../testing.test.js";
import { Hand, refreshStats, sheet } from "../units/stats.js";
import { abilityTable, swingTable } from "./attack-table.js";
import { wear } from "./durability.js";
import { strike } from "./melee.js";
import { attackPowerOf, blowRange, blows, dummy, rig, swings, wield } from "./testing.test.js";

const [SWORD, DAGGER, BOW, ARROW, KNIFE, WAND] = [25, 2092, 2504, 2512, 2947, 5240];
const [AUTO_SHOT, THROW, SHOOT, DUAL_WIELD, MORTAL_STRIKE] = [75, 2764, 5019, 674, 12294];

const tableOf = (attacker, target, table = swingTable) => table(attacker, target, sheet(attacker).weapons[Hand.Main]);
const shotsOf = (client, spell) => client.received("SMSG_SPELL_GO").filter((go) => go.spell === spell);
const flagged = (list, flag) => list.filter(({ hitInfo }) => hitInfo & flag);
const meanOf = (list) => list.reduce((sum, { total }) => sum + total, 0) / list.length;

async function boss(game, client, stats) {
  const creature = await dummy(game, client, 3, stats);
  creature.level = 63;
  refreshStats(creature);
  return creature;
}

importTest("four swings in ten glance off a creature three levels up, for 55% to 75%", async (game) => {
  const client = await hero(game, Class.Warrior, 60, [], Race.Undead);
  const target = await boss(game, client);
  rig(client.player, { haste: 37 });
  await client.send("CMSG_ATTACKSWING", { target });
  await game.until(() => swings(client).length >= 300);
  const glancing = flagged(swings(client), HitInfo.Glancing);
  expect(glancing.length).toBeBetween(95, 145);
  const [least, most] = blowRange(SWORD, attackPowerOf(client.player), 1.9);
  for (const { total } of glancing) expect(total).toBeBetween(Math.floor(least * 0.55), Math.ceil(most * 0.75));
  expect(tableOf(client.player, target, abilityTable).glancing).toBe(0);
});

importTest("a caster's glancing blows do far less", async (game) => {
  const client = await hero(game, Class.Mage, 60);
  const { player } = client;
  rig(player, { haste: 50, attackPower: 5000 });
  await client.send("CMSG_ATTACKSWING", { target: await boss(game, client) });
  await game.until(() => swings(client).length >= 100);
  const share = meanOf(flagged(swings(client), HitInfo.Glancing)) / player.get(Field.maxDamage);
  expect(share).toBeBetween(0.15, 0.31);
});

importTest(
  "a creature three levels up crushes 15% of the time for half as much again, unless blocks push that out",
  async (game) => {
    const client = await hero(game, Class.Warrior, 60);
    const { player } = client;
    const creature = await boss(game, client, { pacified: 0, haste: 39, physicalDamageDone: 99 });
    expect(tableOf(creature, player).crushing).toBe(15);
    rig(player, { physicalResistance: -5000, health: 100_000 });
    player.health = player.maxHealth;
    creature.attack(player);
    await game.until(() => swings(client, creature).length >= 200);
    const crushing = flagged(swings(client, creature), HitInfo.Crushing);
    expect(crushing.length).toBeBetween(15, 45);
    expect(meanOf(crushing)).toBe(150);
    rig(player, { block: 100, health: 100_000 });
    await game.advance(100);
    client.clear();
    await game.advance(3000);
    expect(flagged(swings(client, creature), HitInfo.Crushing | HitInfo.Critical)).toHaveLength(0);
  },
);

importTest(
  "a second weapon swings at its own pace for half, and makes swings but not abilities miss 19% more",
  async (game) => {
    const client = await hero(game, Class.Warrior, 60, [DUAL_WIELD], Race.Undead);
    const { player } = client;
    await wield(client, DAGGER, EquipmentSlot.OffHand);
    const plain = await sandbag(game, client, 30);
    expect([tableOf(player, plain).miss, tableOf(player, plain, abilityTable).miss]).toEqual([24, 5]);
    await client.send("CMSG_ATTACKSWING", { target: await dummy(game, client) });
    await game.advance(16_000);
    const off = flagged(swings(client), HitInfo.OffHand);
    expect([swings(client).length - off.length, off.length]).toEqual([9, 10]);
    const range = blowRange(DAGGER, attackPowerOf(player), 1.6, 0, 0.5);
    for (const { total, hitInfo } of off) if (!(hitInfo & HitInfo.Glancing)) expect(total).toBeBetween(...range);
  },
);

importTest("Auto Shot repeats at the bow's pace, an arrow each, and stops when they run out", async (game) => {
  const client = await hero(game, Class.Hunter, 60);
  const { player } = client;
  const target = await dummy(game, client, 20);
  player.takeItem(ARROW, player.countItem(ARROW) - 3);
  await startCast(client, AUTO_SHOT, target);
  await game.advance(500 + 2300 / 1.1 + 100);
  expect(shotsOf(client, AUTO_SHOT)).toHaveLength(2);
  const ammo = { display: content.item(ARROW).display, inventoryType: InventoryType.Ammo };
  expect(shotsOf(client, AUTO_SHOT)[0].ammo).toEqual(ammo);
  await game.until(() => last(client, "SMSG_CANCEL_AUTO_REPEAT"), 6000);
  expect([blows(client, AUTO_SHOT).length, player.countItem(ARROW), castResult(client)]).toEqual([3, 0, "NoAmmo"]);
  const range = blowRange(BOW, attackPowerOf(player, Hand.Ranged), 2.3, 1.5 * 2.3);
  for (const { amount } of blows(client, AUTO_SHOT)) expect(amount).toBeBetween(...range);
});

importTest(
  "Auto Shot keeps its distance, waits for a runner to stand, and gains nothing from restarting",
  async (game) => {
    const client = await hero(game, Class.Hunter, 60);
    const { player } = client;
    expect(await cast(game, client, AUTO_SHOT, await dummy(game, client))).toBe("TooClose");
    const target = await dummy(game, client, 20);
    const { x, y, z } = player;
    await client.send("MSG_MOVE_START_FORWARD", { flags: MovementFlags.Forward, position: { x, y, z } });
    await startCast(client, AUTO_SHOT, target);
    await game.advance(3000);
    expect(shotsOf(client, AUTO_SHOT)).toHaveLength(0);
    await client.moveTo(player.position);
    await game.until(() => shotsOf(client, AUTO_SHOT).length === 1, 800);
    for (let restarts = 0; restarts < 2; restarts++) {
      await client.send("CMSG_CANCEL_AUTO_REPEAT_SPELL");
      await startCast(client, AUTO_SHOT, target);
      await game.advance(600);
    }
    await client.send("CMSG_CANCEL_AUTO_REPEAT_SPELL");
    await game.advance(5000);
    expect(shotsOf(client, AUTO_SHOT)).toHaveLength(1);
  },
);

importTest("a throw uses up a knife, and the next waits for the weapon's pace", async (game) => {
  const client = await hero(game, Class.Rogue, 60);
  const { player } = client;
  const target = await dummy(game, client, 20);
  const knives = player.countItem(KNIFE);
  expect(await cast(game, client, THROW, target)).toBe("Success");
  expect(await cast(game, client, THROW, target)).toBe("NotReady");
  await game.advance(1500);
  expect(await cast(game, client, THROW, target)).toBe("Success");
  expect(player.countItem(KNIFE)).toBe(knives - 2);
});

importTest("a wand repeats in its own school, gains from no power, and is put down for a spell", async (game) => {
  const FROST_ARMOR = 168;
  const client = await hero(game, Class.Mage, 60);
  const target = await dummy(game, client, 20);
  expect(await cast(game, client, SHOOT, target)).toBe("EquippedItemClass");
  await wield(client, WAND, EquipmentSlot.Ranged);
  rig(client.player, { fireDamageDone: 500, rangedAttackPower: 500 });
  await startCast(client, SHOOT, target);
  await game.until(() => blows(client, SHOOT).length === 4, 7000);
  for (const { amount, school } of blows(client, SHOOT)) {
    expect(amount).toBeBetween(14, 27);
    expect(school).toBe(SpellSchool.Fire);
  }
  await use(game, client, FROST_ARMOR);
  expect(client.received("SMSG_CANCEL_AUTO_REPEAT")).toHaveLength(1);
  client.clear();
  await game.advance(3000);
  expect(shotsOf(client, SHOOT)).toHaveLength(0);
});

importTest("fighting wears gear, and a broken weapon is as good as none", async (game) => {
  const client = await hero(game, Class.Warrior, 60, [MORTAL_STRIKE]);
  const { player } = client;
  const sword = player.itemAt(OWN, EquipmentSlot.MainHand);
  const target = await dummy(game, client);
  const durability = () => player.items().reduce((sum, item) => sum + item.get(Field.itemDurability), 0);
  const before = durability();
  for (let round = 0; round < 100 && durability() === before; round++) {
    for (let blow = 0; blow < 200; blow++) strike({ attacker: player, victim: target, hand: 0 });
    target.health = target.maxHealth;
    await game.advance(0);
  }
  expect([before - 1, before - 2]).toContain(durability());
  wear(sword, 1000);
  await game.advance(100);
  expect(player.get(Field.attackTime, Hand.Main)).toBe(2000);
  expect(await cast(game, client, MORTAL_STRIKE, target)).toBe("EquippedItemClass");
  wear(sword, -1000);
  await game.advance(100);
  expect(player.get(Field.attackTime, Hand.Main)).toBe(1900);
});

importTest("enchantments add damage and stats, and Fiery Weapon strikes six times a minute", async (game) => {
  const [STRIKING, STRENGTH, FIERY_WEAPON, FLAME] = [1897, 856, 803, 13897];
  const client = await hero(game, Class.Warrior, 60);
  const { player } = client;
  const sword = player.itemAt(OWN, EquipmentSlot.MainHand);
  const enchanted = async (id) => {
    setEnchantment(sword, EnchantSlot.Permanent, id);
    await game.advance(100);
    return [Math.round(player.get(Field.minDamage)), player.get(Field.stats, 0)];
  };
  const [damage, strength] = await enchanted(0);
  expect(await enchanted(STRIKING)).toEqual([damage + 5, strength]);
  expect((await enchanted(STRENGTH))[1]).toBe(strength + 5);
  await enchanted(FIERY_WEAPON);
  rig(player, { haste: 37 });
  await client.send("CMSG_ATTACKSWING", { target: await dummy(game, client) });
  await game.until(() => swings(client).length >= 300);
  expect(shotsOf(client, FLAME).length).toBeCloseTo((300 * 6 * 1.9) / 60, 20);
});

importTest("a set's bonuses come and go with its pieces, and last over a logout", async (game) => {
  const DEFIAS_LEATHER = 161;
  const PIECES = { 10399: EquipmentSlot.Chest, 10400: EquipmentSlot.Legs, 10401: EquipmentSlot.Hands };
  const client = await hero(game, Class.Rogue, 60);
  const { bonuses } = content.itemSet(DEFIAS_LEATHER);
  const active = () =>
    bonuses
      .filter(({ spell }) => client.player.hasAura(spell))
      .map(({ pieces }) => pieces)
      .sort();
  for (const [item, slot] of Object.entries(PIECES)) await wield(client, Number(item), slot);
  expect(active()).toEqual([2, 3]);
  await client.rejoin();
  expect(active()).toEqual([2, 3]);
  client.player.takeItem(10401);
  await game.advance(100);
  expect(active()).toEqual([2]);
});

importTest(
  "a weapon's own spell strikes now and then, and drawing it in a fight begins the swing anew",
  async (game) => {
    const [SHADOWFANG, ITS_SPELL] = [1482, 13440];
    const client = await hero(game, Class.Warrior, 60);
    await client.send("CMSG_ATTACKSWING", { target: await dummy(game, client) });
    await game.advance(1500);
    await wield(client, SHADOWFANG);
    await game.advance(2500);
    expect(swings(client)).toHaveLength(1);
    rig(client.player, { haste: 55 });
    await game.until(() => swings(client).length >= 200);
    expect(shotsOf(client, ITS_SPELL).length).toBeBetween(3, 18);
  },
);
