import { content } from "realmsmith/host";
import {
  CastFailure,
  Class,
  Field,
  PetCommand,
  Power,
  Race,
  StableResult,
  TameFailure,
  TargetFlags,
  UnitFlags,
} from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { killExperience } from "../character/kill-experience.js";
import { mind } from "../creatures/mind.js";
import { addAura } from "../spells/aura.js";
import { castSpell } from "../spells/cast.js";
import { isChannelling } from "../spells/channels.js";
import { isImmune } from "../spells/immunity.js";
import { cast, castResult, findItem, last, nameIn, slay, standBy, summon } from "../testing.test.js";
import { control } from "../units/control.js";
import { Posture } from "../units/fields.js";
import { power, powerType, setPower } from "../units/power.js";
import { refreshStats, sheet } from "../units/stats.js";
import { petOf } from "./minions.js";
import { companionOf, recordOf, recordsOf } from "./records.js";
import { command, hero, importTest, orderSpell, sandbag, use, useUntil } from "./testing.test.js";

const [TAME, CALL, DISMISS, REVIVE, FEED] = [1515, 883, 2641, 982, 6991];
const [STONETUSK_BOAR, YOUNG_WOLF, CHARGE, GROWL_LESSON, BITE_LESSON] = [113, 299, 7371, 1853, 17254];
const [JERKY, BREAD, STABLE_MASTER] = [117, 4540, 6749];

async function tame(game, client, entry) {
  const beast = await summon(game, client, entry, 10);
  mind(beast).swings = false;
  await useUntil(game, client, TAME, beast, () => isChannelling(client.player));
  const pet = await game.until(() => petOf(client.player), 21_000);
  await game.advance(100);
  expect(beast.exists).toBe(false);
  return pet;
}

async function withBeast(game, entry = STONETUSK_BOAR, level = 10, race = Race.Dwarf) {
  const client = await hero(game, Class.Hunter, level, [TAME, CALL, DISMISS, REVIVE, FEED], race);
  const pet = await tame(game, client, entry);
  return { client, player: client.player, pet, record: recordOf(pet) };
}

const tameFailureOf = (client) => nameIn(TameFailure, last(client, "SMSG_PET_TAME_FAILURE").reason);

importTest("a beast is tamed, named once, dismissed, called, revived and abandoned", async (game) => {
  const { client, player, pet, record } = await withBeast(game);
  expect([record.name, record.spells, powerType(pet), player.inCombat]).toEqual(["Boar", [CHARGE], Power.Focus, false]);
  await client.send("CMSG_PET_RENAME", { pet, name: "R2 D2" });
  expect(client.received("SMSG_PET_NAME_INVALID")).toHaveLength(1);
  for (const name of ["Trüffel", "Other"]) await client.send("CMSG_PET_RENAME", { pet, name });
  expect([record.name, pet.get(Field.unitFlags) & UnitFlags.PetRename]).toEqual(["Trüffel", 0]);

  await use(game, client, DISMISS);
  expect(petOf(player)).toBe(null);
  await game.advance(1500);
  await cast(game, client, TAME, await summon(game, client, YOUNG_WOLF, 10));
  expect(tameFailureOf(client)).toBe("AnotherSummonActive");
  await use(game, client, CALL);
  petOf(player).kill();
  await client.rejoin();
  await cast(game, client, CALL);
  expect(tameFailureOf(client)).toBe("Dead");
  await use(game, client, REVIVE);
  const revived = petOf(client.player);
  expect(revived.health).toBe(Math.round(revived.maxHealth * 0.15));
  await game.until(() => revived.health === revived.maxHealth, 120_000);

  await client.send("CMSG_PET_ABANDON", { pet: revived });
  await cast(game, client, CALL);
  expect(tameFailureOf(client)).toBe("NoPetAvailable");
});

importTest("what is no beast, or of a higher level, cannot be tamed", async (game) => {
  const client = await hero(game, Class.Hunter, 4, [TAME]);
  await cast(game, client, TAME, await summon(game, client, STONETUSK_BOAR, 10));
  expect(tameFailureOf(client)).toBe("TooHighLevel");
  await cast(game, client, TAME, await summon(game, client, "starter:boar", 10));
  expect(petOf(client.player)).toBe(null);
  expect(isChannelling(client.player)).toBe(false);
});

importTest("food of its diet makes a beast happy, which raises its damage and its loyalty", async (game) => {
  const { client, player, pet, record } = await withBeast(game, YOUNG_WOLF);
  const feed = async (item) => {
    player.giveItem(item);
    await game.advance(1500);
    await client.send("CMSG_CAST_SPELL", {
      spell: FEED,
      targets: { flags: TargetFlags.Item, item: findItem(client, item) },
    });
    return castResult(client);
  };
  const damage = () => sheet(pet).modifiers.factor.physicalDamageDone;
  expect([await feed(BREAD), player.countItem(BREAD), damage()]).toEqual(["WrongPetFood", 1, 0.75]);
  const jerky = player.countItem(JERKY);
  for (const expected of [1, 1.25]) {
    const before = power(pet, Power.Happiness);
    expect(await feed(JERKY)).toBe("Success");
    await game.advance(24_000);
    // Ten bites of 35,000, less two or three times the 14,000 that fade in twelve seconds.
    expect(power(pet, Power.Happiness) - before).toBeBetween(308_000, 322_000);
    expect(damage()).toBe(expected);
  }
  expect(player.countItem(JERKY)).toBe(jerky);
  record.loyaltyPoints = 5490;
  await game.until(() => pet.get(Field.posture, Posture.Loyalty) === 2, 13_000);

  Object.assign(record, { loyalty: 1, loyaltyPoints: 10 });
  setPower(pet, Power.Happiness, 0);
  await game.until(() => !pet.exists, 13_000);
  expect([client.received("SMSG_PET_BROKEN").length, companionOf(player)]).toEqual([1, null]);
});

importTest("a beast earns levels up to its master's, and spends training points", async (game) => {
  const { client, player, pet, record } = await withBeast(game, YOUNG_WOLF, 3);
  await slay(game, client, YOUNG_WOLF);
  const worth = Math.round(killExperience(3, 1));
  expect([pet.get(Field.petExperience), pet.get(Field.petNextLevelExperience)]).toEqual([worth, 100]);
  for (let kills = 0; kills < 9; kills++) await slay(game, client, YOUNG_WOLF);
  expect([pet.level, record.experience]).toEqual([3, 0]);
  expect(pet.get(Field.stats, 0)).toBe(content.pet(1).levels[2].strength);
  expect(pet.get(Field.minDamage)).toBeCloseTo(3 * 1.15 * 1.05, 0.01);

  const teach = (lesson) => castSpell(player, content.spell(lesson), { triggered: true });
  expect([teach(GROWL_LESSON), teach(BITE_LESSON)]).toEqual([null, CastFailure.TrainingPoints]);
  record.loyalty = 2;
  expect([teach(BITE_LESSON), pet.get(Field.trainingPoints, 1)]).toEqual([null, 2]);
  const boar = await sandbag(game, client);
  await orderSpell(client, 17253, boar);
  await game.until(() => power(pet, Power.Focus) === 65);
  await game.until(() => power(pet, Power.Focus) === 90, 4000);
});

importTest("a stable master sells slots, keeps beasts and swaps them", async (game) => {
  const { client, player, record: boar } = await withBeast(game);
  const npc = await summon(game, client, STABLE_MASTER);
  const ask = async (name, fields) => {
    await client.send(name, { npc, ...fields });
    return nameIn(StableResult, last(client, "SMSG_STABLE_RESULT").result);
  };
  expect([await ask("CMSG_STABLE_PET"), await ask("CMSG_BUY_STABLE_SLOT")]).toEqual(["Failed", "NotEnoughMoney"]);
  player.giveMoney(600);
  expect([await ask("CMSG_BUY_STABLE_SLOT"), player.money]).toEqual(["SlotBought", 100]);
  expect([await ask("CMSG_STABLE_PET"), petOf(player)]).toEqual(["Stabled", null]);

  await tame(game, client, YOUNG_WOLF);
  expect([await ask("CMSG_STABLE_PET"), await ask("CMSG_UNSTABLE_PET", { number: boar.number })]).toEqual([
    "Failed",
    "Failed",
  ]);
  expect([await ask("CMSG_STABLE_SWAP_PET", { number: boar.number }), petOf(player).entry]).toEqual([
    "Unstabled",
    STONETUSK_BOAR,
  ]);
  await client.send("MSG_LIST_STABLED_PETS", { npc });
  expect(last(client, "MSG_LIST_STABLED_PETS")).toMatchObject({
    slots: 1,
    pets: [
      { name: "Boar", slot: 1 },
      { name: "Wolf", slot: 2 },
    ],
  });
  await standBy(game, client, npc, 20);
  expect(await ask("CMSG_STABLE_SWAP_PET", { number: recordsOf(player)[1].number })).toBe("Failed");
});

importTest("a hunter's talents give its beast health, focus and a shared healing", async (game) => {
  const { client, player, pet } = await withBeast(game);
  const health = pet.maxHealth;
  // Endurance Training, Bestial Discipline and Spirit Bond, each at its highest rank.
  for (const talent of [19587, 19592, 20895]) player.learnSpell(talent);
  await game.advance(100);
  expect(pet.maxHealth).toBe(Math.floor(health * 1.15));
  setPower(pet, Power.Focus, 0);
  await game.advance(4000);
  expect(pet.get(Field.power, Power.Focus)).toBe(30);
  await game.advance(6100);
  const healed = client.received("SMSG_PERIODICAURALOG").map(({ target, ticks }) => [target, ticks[0].amount]);
  for (const unit of [pet, player]) expect(healed).toContain([unit.guid, Math.round(unit.maxHealth * 0.02)]);
});

importTest("Bestial Wrath keeps off control, Intimidation stuns, and a critical bite sets off Frenzy", async (game) => {
  const [wrath, intimidation, frenzy, fear] = [19574, 19577, 19625, 5782];
  const { client, player, pet } = await withBeast(game);
  for (const spell of [wrath, intimidation, frenzy]) player.learnSpell(spell);
  const foe = await sandbag(game, client);
  foe.level = pet.level;
  refreshStats(foe);
  await use(game, client, wrath);
  expect(isImmune(pet, content.spell(fear), true)).toBe(true);
  await game.advance(18_100);
  expect(isImmune(pet, content.spell(fear), true)).toBe(false);
  await command(client, PetCommand.Attack, foe);
  await use(game, client, intimidation);
  await game.until(() => control(foe).stunned, 15_000);
  await game.until(() => pet.hasAura(19615), 240_000);
});

importTest("Mend Pet heals each second, and with its talent cures", async (game) => {
  const [mend, curse] = [136, 702];
  const { client, player, pet } = await withBeast(game, STONETUSK_BOAR, 12);
  for (const spell of [mend, 19573]) player.learnSpell(spell);
  addAura(pet, content.spell(curse), { caster: null });
  for (let casts = 0; casts < 3; casts++) {
    await use(game, client, mend);
    await game.advance(5000);
  }
  const ticks = client.received("SMSG_PERIODICAURALOG").filter(({ spell }) => spell === mend);
  expect([ticks.length, ticks[0].ticks[0].amount, pet.hasAura(curse)]).toEqual([15, 20, false]);
});

importTest("Eyes of the Beast hands the beast to the hunter's client while the channel lasts", async (game) => {
  const { client, player, pet } = await withBeast(game);
  player.learnSpell(1002);
  await use(game, client, 1002);
  await game.advance(200);
  expect([player.steered === pet, last(client, "SMSG_CLIENT_CONTROL_UPDATE").guid]).toEqual([true, pet.guid]);
  await client.send("CMSG_CANCEL_AURA", { spell: 1002 });
  expect([player.steered, player.getGuid(Field.farSight), petOf(player) === pet]).toEqual([null, null, true]);
});
