import { content } from "realmsmith/host";
import { CastFailure, Class, Field, PetCommand, PetFeedback, PetReaction, Power } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { claimants } from "../combat/claims.js";
import { mind } from "../creatures/mind.js";
import { formParty } from "../parties/testing.test.js";
import { castSpell } from "../spells/cast.js";
import { last, summon } from "../testing.test.js";
import { maxPower } from "../units/power.js";
import { petOf } from "./minions.js";
import { recordOf } from "./records.js";
import {
  command,
  hero,
  importTest,
  NOWHERE,
  orderSpell,
  plainHits,
  sandbag,
  setReaction,
  use,
} from "./testing.test.js";

const [SUMMON_IMP, SUMMON_VOIDWALKER, FIREBOLT, TORMENT, BLOOD_PACT, SOUL_SHARD] = [688, 697, 3110, 3716, 6307, 6265];
const BLOOD_PACT_LESSON = 20397;

async function withDemon(game, spell, level = 60) {
  const client = await hero(game, Class.Warlock, level, [SUMMON_IMP, SUMMON_VOIDWALKER]);
  client.player.giveItem(SOUL_SHARD);
  await use(game, client, spell);
  return { client, player: client.player, pet: petOf(client.player) };
}

importTest("an imp has its table's stats, a name and a bar, and is the same one after a logout", async (game) => {
  const { client, player, pet } = await withDemon(game, SUMMON_IMP);
  const figures = content.pet(416).levels.at(-1);
  expect([pet.level, pet.maxHealth, maxPower(pet, Power.Mana)]).toEqual([60, figures.health, figures.mana]);
  expect(pet.get(Field.resistances, 0)).toBe(figures.armor + figures.agility);
  expect([player.getGuid(Field.summon), pet.faction]).toEqual([pet.guid, player.faction]);
  expect(
    last(client, "SMSG_PET_SPELLS")
      .bar.actions.map((action) => action.toString(16))
      .join(" "),
  ).toBe("7000002 7000001 7000000 81000c26 81000000 81000000 81000000 6000002 6000001 6000000");
  const number = pet.get(Field.petNumber);
  await client.send("CMSG_PET_NAME_QUERY", { number, pet });
  const { name } = last(client, "SMSG_PET_NAME_QUERY_RESPONSE");
  expect(content.pet(416).nameStarts.some((start) => name.startsWith(start))).toBe(true);

  await setReaction(client, PetReaction.Passive);
  await client.send("CMSG_PET_SPELL_AUTOCAST", { pet, spell: FIREBOLT, on: true });
  pet.health = figures.health / 2;
  await client.rejoin();
  const again = petOf(client.player);
  expect([again.get(Field.petNumber), again.health, recordOf(again).name]).toEqual([number, figures.health / 2, name]);
  const { bar } = last(client, "SMSG_PET_SPELLS");
  expect([bar.mode.reaction, bar.actions[3]]).toEqual([PetReaction.Passive, 0xc1000000 + FIREBOLT]);
  client.player.teleport({ ...NOWHERE, map: 1 });
  await game.advance(500);
  expect(petOf(client.player).world.map).toBe(1);

  await command(client, PetCommand.Dismiss);
  expect(last(client, "SMSG_PET_SPELLS").pet).toBe(null);
  await client.rejoin();
  expect(petOf(client.player)).toBe(null);
});

importTest("a pet follows, stays, attacks on command and comes back when called", async (game) => {
  const { client, player, pet } = await withDemon(game, SUMMON_VOIDWALKER);
  expect(player.countItem(SOUL_SHARD)).toBe(0);
  await client.moveTo({ ...NOWHERE, x: NOWHERE.x + 30 });
  await game.until(() => pet.distanceTo(player) < 3 && !pet.isMoving, 6000);
  await command(client, PetCommand.Stay);
  const post = pet.position;
  await client.moveTo(NOWHERE);
  await game.advance(3000);
  expect(pet.position).toEqual(post);

  await command(client, PetCommand.Attack, player);
  expect(last(client, "SMSG_PET_ACTION_FEEDBACK").feedback).toBe(PetFeedback.CantAttackTarget);
  const boar = await sandbag(game, client, 15);
  await orderSpell(client, TORMENT, boar);
  await game.until(() => boar.victim === pet && boar.health < boar.maxHealth);
  expect([player.inCombat, claimants(boar)[0] === player]).toEqual([true, true]);
  await orderSpell(client, TORMENT, boar);
  expect(last(client, "SMSG_PET_CAST_FAILED")).toEqual({ spell: TORMENT, reason: CastFailure.NotReady });
  await setReaction(client, PetReaction.Passive);
  await command(client, PetCommand.Follow);
  await game.until(() => pet.distanceTo(player) < 4);
  expect(pet.victim).toBe(null);
});

importTest("a defensive pet guards its master, and an aggressive one picks fights", async (game) => {
  const { client, player, pet } = await withDemon(game, SUMMON_VOIDWALKER);
  const wolf = await summon(game, client, "starter:wolf", 15);
  await game.advance(2000);
  expect(pet.inCombat).toBe(false);
  await setReaction(client, PetReaction.Aggressive);
  await game.until(() => !wolf.isAlive);
  await setReaction(client, PetReaction.Defensive);
  const boar = await summon(game, client, "starter:boar", 15);
  boar.attack(player);
  await game.until(() => !boar.isAlive);
  await game.until(() => !pet.inCombat && !player.inCombat && pet.distanceTo(player) < 4);
});

importTest("an imp casts Firebolt from afar, and learns Blood Pact for the party from a grimoire", async (game) => {
  const { client, player, pet } = await withDemon(game, SUMMON_IMP, 5);
  const boar = await sandbag(game, client, 22);
  mind(boar).chases = false;
  await client.send("CMSG_PET_SPELL_AUTOCAST", { pet, spell: FIREBOLT, on: true });
  await command(client, PetCommand.Attack, boar);
  await game.until(() => plainHits(client, FIREBOLT).length > 0);
  const [{ amount, amountPerLevel }] = content.spell(FIREBOLT).effects;
  const grown = Math.floor(amountPerLevel * 4);
  expect(plainHits(client, FIREBOLT)[0]).toBeBetween(amount.min + grown, amount.max + grown);
  expect(pet.distanceTo(boar)).toBeGreaterThan(15);
  boar.kill();

  const friend = await hero(game, Class.Paladin, 5);
  await formParty(game, client, friend);
  const stamina = friend.player.get(Field.stats, 2);
  const health = pet.maxHealth;
  expect(castSpell(player, content.spell(BLOOD_PACT_LESSON), { triggered: true })).toBe(null);
  expect(castSpell(player, content.spell(BLOOD_PACT_LESSON), { triggered: true })).toBe(CastFailure.SpellLearned);
  await game.advance(100);
  expect(last(client, "SMSG_PET_SPELLS").bar.actions[4]).toBe(0x81000000 + BLOOD_PACT);
  await client.send("CMSG_PET_SPELL_AUTOCAST", { pet, spell: BLOOD_PACT, on: true });
  await game.until(() => friend.player.hasAura(BLOOD_PACT));
  expect([friend.player.get(Field.stats, 2), pet.maxHealth]).toEqual([stamina + 2, health + 20]);
  player.kill();
  await game.advance(100);
  expect([pet.exists, friend.player.hasAura(BLOOD_PACT)]).toEqual([false, false]);
});

importTest("only its master commands a pet, and the bar keeps its commands", async (game) => {
  const { client, pet } = await withDemon(game, SUMMON_IMP);
  const stranger = await hero(game, Class.Warlock, 1);
  await stranger.send("CMSG_PET_ACTION", { pet, action: 0x07000000 + PetCommand.Dismiss });
  await stranger.send("CMSG_PET_ABANDON", { pet });
  expect(pet.exists).toBe(true);
  await orderSpell(client, TORMENT, pet);
  expect(last(client, "SMSG_PET_CAST_FAILED").reason).toBe(CastFailure.NotKnown);

  const before = last(client, "SMSG_PET_SPELLS").bar.actions;
  const shown = async (...buttons) => {
    await client.send("CMSG_PET_SET_ACTION", { pet, buttons: buttons.map(([index, action]) => ({ index, action })) });
    await client.send("CMSG_REQUEST_PET_INFO");
    return last(client, "SMSG_PET_SPELLS").bar.actions;
  };
  for (const refused of [
    [0, before[4]],
    [4, before[0]],
    [4, 0x81000000 + TORMENT],
    [10, before[3]],
  ]) {
    expect(await shown(refused)).toEqual(before);
  }
  expect((await shown([0, before[3]], [3, before[0]])).slice(0, 4)).toEqual([
    before[3],
    before[1],
    before[2],
    before[0],
  ]);
});
