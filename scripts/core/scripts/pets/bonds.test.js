import { content } from "realmsmith/host";
import { Class, Field, PetCommand, SpellSchool } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { deliver, newHit } from "../combat/damage.js";
import { addAura } from "../spells/aura.js";
import { findAura } from "../spells/aura-readers.js";
import { last } from "../testing.test.js";
import { sheet } from "../units/stats.js";
import { commandedBy, dismiss, petOf } from "./minions.js";
import { recordOf } from "./records.js";
import { command, hero, importTest, orderSpell, sandbag, use, useUntil } from "./testing.test.js";

const [IMP, VOIDWALKER, FELHUNTER] = [688, 697, 691];
const SOUL_SHARD = 6265;

async function withDemon(game, summoning, spells = [], lessons = []) {
  const client = await hero(game, Class.Warlock, 60, [summoning, ...spells]);
  const { player } = client;
  player.exchange({ reason: "test", give: [{ item: SOUL_SHARD }] });
  await use(game, client, summoning);
  await game.advance(200);
  const pet = petOf(player);
  recordOf(pet).spells.push(...lessons);
  return { client, player, pet };
}

importTest("Soul Link passes three tenths of a blow to the demon, and ends with it", async (game) => {
  const { client, player, pet } = await withDemon(game, VOIDWALKER, [19028]);
  const foe = await sandbag(game, client);
  await use(game, client, 19028);
  deliver(newHit("periodic", foe, player, 100, SpellSchool.Physical));
  expect([player.maxHealth - player.health, pet.maxHealth - pet.health]).toEqual([70, 30]);
  pet.kill();
  expect(player.hasAura(25228)).toBe(false);
});

importTest("Master Demonologist and Fel Stamina work through the demon that is out", async (game) => {
  const plain = await withDemon(game, VOIDWALKER);
  const { player, pet } = await withDemon(game, VOIDWALKER, [23825, 18752]);
  expect(pet.maxHealth).toBe(Math.floor(plain.pet.maxHealth * 1.15));
  for (const unit of [player, pet]) expect(sheet(unit).modifiers.factor.physicalDamageTaken).toBeCloseTo(0.9);
  dismiss(pet);
  expect(sheet(player).modifiers.factor.physicalDamageTaken).toBe(undefined);
});

importTest("Health Funnel feeds the demon, and Dark Pact takes its mana", async (game) => {
  const [funnel, pact] = [11695, 18938];
  const { client, player, pet } = await withDemon(game, IMP, [funnel, pact]);
  await use(game, client, funnel);
  await game.advance(3050);
  const { cost, costPerSecond } = content.spell(funnel);
  expect(player.maxHealth - player.health).toBe(cost + 3 * costPerSecond);
  expect(last(client, "SMSG_PERIODICAURALOG")).toMatchObject({ target: pet.guid, spell: funnel });
  await client.send("CMSG_CANCEL_CHANNELLING");
  await use(game, client, pact);
  expect(pet.get(Field.maxPower) - pet.get(Field.power)).toBe(250);
});

importTest("a voidwalker's Sacrifice shields its master", async (game) => {
  const sacrifice = 19443;
  const { client, player, pet } = await withDemon(game, VOIDWALKER, [], [sacrifice]);
  await orderSpell(client, sacrifice);
  await game.advance(200);
  expect([pet.isAlive, findAura(player, sacrifice).effects[0].amount]).toEqual([false, 1930]);
});

importTest("a felhunter is healed by the magic that it devours", async (game) => {
  const [devour, corruption] = [19736, 172];
  const { client, player, pet } = await withDemon(game, FELHUNTER, [], [devour]);
  addAura(player, content.spell(corruption), { caster: null });
  await orderSpell(client, devour, player);
  await game.advance(200);
  expect(player.hasAura(corruption)).toBe(false);
  expect(last(client, "SMSG_SPELLHEALLOG")).toMatchObject({ target: pet.guid, spell: 19735 });
});

importTest("an enslaved demon takes orders, and turns on its master when the spell ends", async (game) => {
  const [enslave, infernal] = [11726, 89];
  const client = await hero(game, Class.Warlock, 60, [enslave]);
  const { player } = client;
  for (let shards = 0; shards < 5; shards++) player.exchange({ reason: "test", give: [{ item: SOUL_SHARD }] });
  const [demon, foe] = [await sandbag(game, client, 10, infernal), await sandbag(game, client)];
  demon.faction = foe.faction;
  await useUntil(game, client, enslave, demon, () => commandedBy(player));
  await command(client, PetCommand.Attack, foe);
  await game.until(() => foe.health < foe.maxHealth);
  foe.kill();
  demon.removeAura(enslave);
  await game.until(() => demon.victim === player);
  expect(commandedBy(player)).toBe(null);
});

importTest("an Eye of Kilrogg is steered until its time is up", async (game) => {
  const client = await hero(game, Class.Warlock, 60, [126]);
  await use(game, client, 126);
  const eye = client.player.steered;
  expect(eye.entry).toBe(4277);
  await game.advance(45_200);
  expect([client.player.steered, eye.exists]).toEqual([null, false]);
});
