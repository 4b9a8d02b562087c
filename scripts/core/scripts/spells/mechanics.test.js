// The rules that all spells share, tried with the imported ones.

import { content, now } from "realmsmith/host";
import { Class, Field, Power, Race, TargetFlags } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { mind } from "../creatures/mind.js";
import { hero, importTest, NOWHERE, plainHits, sandbag, use, useUntil } from "../pets/testing.test.js";
import { cast, castResult, fillPower, findItem, last, startCast } from "../testing.test.js";
import { powerType, replenish } from "../units/power.js";
import { findAura } from "./aura-readers.js";
import { timeLeftOf } from "./aura-slots.js";
import { factsOf } from "./facts.js";

const [FIREBALL, FROSTBOLT, MISSILES, MISSILE, BLIZZARD, COUNTERSPELL, FIRE_BLAST] = [
  133, 116, 5143, 7268, 10, 2139, 2136,
];
const [PAIN, FORTITUDE, DISPEL_MAGIC, SHIELD, SMITE] = [589, 1243, 527, 17, 585];
const [STEALTH, GARROTE, HAMMER, CAT, CLAW, WRATH] = [1784, 703, 853, 768, 1082, 5176];

const mana = ({ player }) => player.get(Field.power, Power.Mana);

async function idleFoe(game, client, distance) {
  const foe = await sandbag(game, client, distance);
  mind(foe).passive = true;
  return foe;
}

importTest("each hit delays a cast by less, but never past its start", async (game) => {
  const PYROBLAST = 11366;
  const client = await hero(game, Class.Mage, 30, [PYROBLAST]);
  const foe = await idleFoe(game, client, 20);
  const began = now();
  await startCast(client, PYROBLAST, foe);
  await game.advance(300);
  client.player.damage(1, foe);
  await game.advance(4000);
  for (const _ of [1, 2]) client.player.damage(1, foe);
  await game.until(() => castResult(client));
  const [first, ...others] = client.received("SMSG_SPELL_DELAYED").map(({ delay }) => delay);
  expect(first).toBeBetween(300, 350);
  expect(others).toEqual([800, 600]);
  expect(now() - began - first).toBeBetween(7400, 7500);
});

importTest("a channel fires once a second, and damage or a step cuts it short", async (game) => {
  const client = await hero(game, Class.Mage, 20, [MISSILES]);
  const foe = await idleFoe(game, client, 10);
  const fired = async (disturb) => {
    client.clear();
    await useUntil(game, client, MISSILES, foe, () => last(client, "MSG_CHANNEL_START"));
    await game.advance(1200);
    await disturb();
    await game.advance(2500);
    expect(client.player.get(Field.channelSpell)).toBe(0);
    return client.received("SMSG_SPELL_GO").filter(({ spell }) => spell === MISSILE).length;
  };
  expect(await fired(() => {})).toBe(3);
  expect(await fired(() => client.player.damage(1, foe))).toBe(2);
  expect(await fired(() => client.moveTo({ ...client.player.position, y: client.player.y + 1 }))).toBe(1);
});

importTest("a spell on the ground ticks on those inside it for as long as it is channelled", async (game) => {
  const client = await hero(game, Class.Mage, 20, [BLIZZARD]);
  const [inside, outside] = [await idleFoe(game, client, 20), await idleFoe(game, client, 5)];
  await client.send("CMSG_CAST_SPELL", {
    spell: BLIZZARD,
    targets: { flags: TargetFlags.Destination, destination: inside.position },
  });
  await game.advance(9000);
  expect([inside.maxHealth - inside.health, outside.inCombat]).toEqual([8 * 25, false]);
  expect(client.player.world.entitiesNear(inside, 5).map(({ kind }) => kind)).toEqual(["creature"]);
});

importTest("an interrupt ends a cast and locks its school, and no other", async (game) => {
  const client = await hero(game, Class.Mage, 20, [FROSTBOLT, FIRE_BLAST]);
  const foe = await idleFoe(game, client, 10);
  foe.level = 60;
  for (let tries = 0; tries < 5 && castResult(client) !== "Interrupted"; tries++) {
    await game.advance(2000);
    await startCast(client, FIREBALL, foe);
    foe.cast(COUNTERSPELL, client.player, { triggered: true });
    await game.advance(0);
  }
  expect(last(client, "SMSG_SPELL_COOLDOWN").cooldowns).toContain({ spell: FIRE_BLAST, duration: 10_000 });
  expect([await cast(game, client, FIRE_BLAST, foe), await cast(game, client, FROSTBOLT, foe)]).toEqual([
    "NotReady",
    "Success",
  ]);
  await game.advance(8500);
  expect(await cast(game, client, FIRE_BLAST, foe)).toBe("Success");
});

importTest("spells of a category share a cooldown", async (game) => {
  const [EARTH_SHOCK, FLAME_SHOCK] = [8042, 8050];
  const client = await hero(game, Class.Shaman, 20, [EARTH_SHOCK, FLAME_SHOCK]);
  const foe = await idleFoe(game, client, 10);
  await use(game, client, EARTH_SHOCK, foe);
  await game.advance(5500);
  expect(await cast(game, client, FLAME_SHOCK, foe)).toBe("NotReady");
  await game.advance(500);
  expect(await cast(game, client, FLAME_SHOCK, foe)).toBe("Success");
});

importTest("a chain jumps to the nearest enemies, as often as it may, and weakens", async (game) => {
  const CHAIN_LIGHTNING = 421;
  const client = await hero(game, Class.Shaman, 32, [CHAIN_LIGHTNING], Race.Orc);
  const foes = [];
  for (const distance of [10, 17, 24, 31]) foes.push(await idleFoe(game, client, distance));
  await useUntil(game, client, CHAIN_LIGHTNING, foes[0], () => {
    if (plainHits(client, CHAIN_LIGHTNING).length === 3) return true;
    client.clear();
  });
  expect(last(client, "SMSG_SPELL_GO").hits).toEqual(foes.slice(0, 3).map(({ guid }) => guid));
  plainHits(client, CHAIN_LIGHTNING).forEach((amount, jumps) => {
    expect(amount).toBeBetween(191 * 0.7 ** jumps - 1, 217 * 0.7 ** jumps + 1);
  });
});

importTest("a stun lasts half, then a quarter, then not at all, until the target has had a rest", async (game) => {
  const client = await hero(game, Class.Paladin, 20, [HAMMER]);
  const foe = await idleFoe(game, client, 5);
  foe.level = 1;
  const stun = async () => {
    client.clear();
    await useUntil(game, client, HAMMER, foe, () => last(client, "SMSG_SPELL_GO")?.hits.length);
    const aura = findAura(foe, HAMMER);
    const left = aura ? timeLeftOf(foe, aura) : 0;
    await game.advance(left);
    return Math.ceil(left / 250) * 250;
  };
  expect([await stun(), await stun(), await stun(), await stun()]).toEqual([3000, 1500, 750, 0]);
  expect(last(client, "SMSG_SPELLORDAMAGE_IMMUNE").spell).toBe(HAMMER);
  await game.advance(15_000);
  expect(await stun()).toBe(3000);
});

importTest(
  "stealth hides from afar, is needed for openers, ends with damage, and cools down only then",
  async (game) => {
    const rogue = await hero(game, Class.Rogue, 20, [STEALTH, GARROTE]);
    const watcher = await hero(game, Class.Warrior, 20);
    const foe = await idleFoe(game, rogue, 3);
    watcher.player.teleport({ ...NOWHERE, x: NOWHERE.x - 25 });
    expect(["OnlyShapeshift", "OnlyStealthed", "NotBehind"]).toContain(await cast(game, rogue, GARROTE, foe));
    await use(game, rogue, STEALTH);
    await game.advance(20_000);
    expect(watcher.player.sees(rogue.player)).toBe(false);
    watcher.player.teleport({ ...NOWHERE, x: NOWHERE.x - 4 });
    await game.until(() => watcher.player.sees(rogue.player), 1000);
    rogue.player.damage(1);
    expect([rogue.player.hasAura(STEALTH), await cast(game, rogue, STEALTH)]).toEqual([false, "NotReady"]);
  },
);

importTest("a form changes body, power and what can be cast, and outlasts a logout", async (game) => {
  const client = await hero(game, Class.Druid, 20, [CAT, CLAW], Race.NightElf);
  const foe = await idleFoe(game, client, 3);
  const looks = () => [client.player.display, powerType(client.player)];
  const own = looks();
  expect(await cast(game, client, CLAW, foe)).toBe("OnlyShapeshift");
  await use(game, client, CAT);
  await game.advance(1500);
  expect(await cast(game, client, WRATH, foe)).toBe("NotShapeshift");
  await client.rejoin();
  expect(looks()).toEqual([892, Power.Energy]);
  await client.send("CMSG_CANCEL_AURA", { spell: CAT });
  expect(looks()).toEqual(own);
});

importTest("a dispel takes harm from a friend and help from an enemy, and is free if there is none", async (game) => {
  const client = await hero(game, Class.Priest, 20, [DISPEL_MAGIC]);
  const { player } = client;
  const foe = await idleFoe(game, client, 10);
  player.addAura(FORTITUDE);
  fillPower(player);
  const full = mana(client);
  expect([await cast(game, client, DISPEL_MAGIC, player), mana(client)]).toEqual(["NothingToDispel", full]);
  player.addAura(PAIN, { caster: foe });
  await use(game, client, DISPEL_MAGIC, player);
  expect([player.hasAura(PAIN), player.hasAura(FORTITUDE)]).toEqual([false, true]);
  for (const spell of [FORTITUDE, PAIN]) foe.addAura(spell, { caster: player, duration: -1 });
  await useUntil(game, client, DISPEL_MAGIC, foe, () => !foe.hasAura(FORTITUDE));
  expect(foe.hasAura(PAIN)).toBe(true);
});

importTest("a shield keeps what is left of it over a logout, and goes before a mana shield", async (game) => {
  const MANA_SHIELD = 1463;
  const client = await hero(game, Class.Mage, 20);
  client.player.addAura(MANA_SHIELD);
  client.player.addAura(SHIELD);
  client.player.damage(40);
  await client.rejoin();
  replenish(client.player);
  const full = mana(client);
  // At its highest level the shield takes 48, and each point after that costs 2 mana.
  client.player.damage(8 + 10);
  expect([client.player.healthPercent, mana(client), client.player.hasAura(SHIELD)]).toEqual([100, full - 20, false]);
});

importTest("what stands in the way of a cast has its own failure code", async (game) => {
  const [SILENCE, FEAR, SHEEP, SLOW_FALL, FEATHER, SHACKLE, GREATER_FORTITUDE] = [
    15487, 5782, 118, 130, 17056, 9484, 1244,
  ];
  const client = await hero(game, Class.Priest, 30, [SLOW_FALL, SHACKLE, FORTITUDE]);
  const { player } = client;
  const foe = await idleFoe(game, client, 10);
  expect(await cast(game, client, SHACKLE, foe)).toBe("BadTargets");
  expect(await cast(game, client, SLOW_FALL)).toBe("Reagents");
  player.addAura(GREATER_FORTITUDE);
  expect(await cast(game, client, FORTITUDE)).toBe("AuraBounced");
  for (const [aura, failure] of [
    [SILENCE, "Silenced"],
    [FEAR, "Fleeing"],
    [SHEEP, "Confused"],
  ]) {
    player.addAura(aura, { caster: foe });
    expect(await cast(game, client, SMITE, foe)).toBe(failure);
    player.removeAura(aura);
  }
  player.giveItem(FEATHER, 2);
  await game.advance(3000);
  expect([await cast(game, client, SLOW_FALL), player.countItem(FEATHER)]).toEqual(["Success", 1]);
});

importTest("an unsupported spell fails with a message, and costs neither mana nor time", async (game) => {
  const client = await hero(game, Class.Priest, 60, [FORTITUDE]);
  const lacking = content
    .ids("spell")
    .map((id) => content.spell(id))
    .find((spell) => {
      return spell.cost > 0 && spell.powerType === Power.Mana && spell.globalCooldown > 0 && factsOf(spell).unsupported;
    });
  client.player.learnSpell(lacking.id);
  const full = mana(client);
  expect([await cast(game, client, lacking.id), mana(client)]).toEqual(["SpellUnavailable", full]);
  expect(client.chat()).toContain(`${lacking.name} is not supported on this realm.`);
  expect(await cast(game, client, FORTITUDE)).toBe("Success");
});

importTest("a mount is faster, and casting gets off it", async (game) => {
  const HORSE = 458;
  const client = await hero(game, Class.Priest, 40, [HORSE, FORTITUDE]);
  const { player } = client;
  await use(game, client, HORSE);
  expect(player.speed("run")).toBeCloseTo(7 * 1.6);
  expect(player.get(Field.mountDisplay)).toBeGreaterThan(0);
  await use(game, client, FORTITUDE);
  expect([player.get(Field.mountDisplay), player.speed("run")]).toEqual([0, 7]);
});

importTest("a potion is kept at full health, and shares its cooldown with others", async (game) => {
  const [MINOR, LESSER] = [118, 858];
  const client = await hero(game, Class.Warrior, 20);
  const { player } = client;
  const drink = async (potion) => {
    const { bag, slot } = findItem(client, potion);
    await client.send("CMSG_USE_ITEM", { bag, slot, targets: { flags: 0 } });
    return [castResult(client), player.countItem(potion)];
  };
  for (const potion of [MINOR, LESSER]) player.giveItem(potion);
  replenish(player);
  expect(await drink(MINOR)).toEqual(["AlreadyAtFullHealth", 1]);
  player.health = 1;
  expect(await drink(MINOR)).toEqual(["Success", 0]);
  expect(last(client, "SMSG_SPELLHEALLOG").amount).toBeBetween(70, 90);
  expect(await drink(LESSER)).toEqual(["NotReady", 1]);
});
