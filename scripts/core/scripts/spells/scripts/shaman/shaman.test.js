import { now } from "realmsmith/host";
import { Class, EquipmentSlot, Field, Race, TargetFlags } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { findFoe } from "../../../combat/engagement.js";
import { OWN } from "../../../items/slots.js";
import { hero, importTest, plainHits, sandbag, use, useUntil } from "../../../pets/testing.test.js";
import { cast, castResult, last } from "../../../testing.test.js";

async function duel(game, spells) {
  const client = await hero(game, Class.Shaman, 60, spells, Race.Orc);
  return { client, player: client.player, foe: await sandbag(game, client) };
}

async function imbue(game, client, spell) {
  const item = client.player.itemAt(OWN, EquipmentSlot.MainHand);
  await client.send("CMSG_CAST_SPELL", { spell, targets: { flags: TargetFlags.Item, item } });
  await game.advance(100);
  expect(castResult(client)).toBe("Success");
}

importTest("Lightning Shield answers three blows, three seconds apart", async (game) => {
  const { client, player, foe } = await duel(game, [10432]);
  await use(game, client, 10432);
  foe.damage(1, player);
  const began = now();
  await game.until(() => !player.hasAura(10432));
  expect(client.received("SMSG_SPELL_GO").filter(({ spell }) => spell === 26363)).toHaveLength(3);
  expect(plainHits(client, 26363)[0]).toBe(198);
  expect(now() - began).toBeGreaterThan(5999);
});

importTest("the shocks share a cooldown, and Frost Shock halves its target's speed", async (game) => {
  const [earth, frost] = [10414, 10473];
  const { client, foe } = await duel(game, [earth, frost]);
  const speed = foe.speed("run");
  await useUntil(game, client, frost, foe, () => plainHits(client, frost).length > 0);
  expect(plainHits(client, frost)[0]).toBeBetween(492, 520);
  expect(foe.speed("run")).toBeCloseTo(speed / 2);
  await game.advance(2000);
  expect(await cast(game, client, earth, foe)).toBe("NotReady");
});

importTest("Healing Way adds six percent to Healing Wave for each stack", async (game) => {
  const wave = 10396;
  const client = await hero(game, Class.Shaman, 60, [wave, 29202]);
  for (let casts = 0; casts < 3; casts++) await use(game, client, wave);
  client.clear();
  const plain = () => client.received("SMSG_SPELLHEALLOG").find(({ critical }) => !critical);
  await useUntil(game, client, wave, null, plain);
  expect(plain().amount).toBeBetween(1389 * 1.18, 1583 * 1.18);
});

importTest("Flametongue Weapon burns by the weapon's speed", async (game) => {
  const { client, foe } = await duel(game, [16342]);
  await imbue(game, client, 16342);
  await client.send("CMSG_ATTACKSWING", { target: foe });
  await game.until(() => plainHits(client, 10444).length > 0);
  // 2,498 and 78 for each of four levels, in hundredths, with the starting mace's 1.9 seconds.
  expect(plainHits(client, 10444)[0]).toBe(Math.trunc(28.1 * 1.9));
});

importTest("Rockbiter Weapon gives attack power, and threat beyond its damage", async (game) => {
  const { client, player, foe } = await duel(game, [16316]);
  await imbue(game, client, 16316);
  expect(player.get(Field.attackPowerMods)).toBe(653);
  await client.send("CMSG_ATTACKSWING", { target: foe });
  await game.until(() => foe.health < foe.maxHealth);
  expect(findFoe(foe, player).threat - (foe.maxHealth - foe.health)).toBeCloseTo(72 * 1.9, 0.1);
});

importTest("Windfury Weapon brings two more blows at once", async (game) => {
  const { client, player, foe } = await duel(game, [16362]);
  await imbue(game, client, 16362);
  await client.send("CMSG_ATTACKSWING", { target: foe });
  await game.until(() => {
    if (last(client, "SMSG_SPELLLOGEXECUTE")) return true;
    return client.clear();
  }, 180_000);
  await game.advance(200);
  expect(client.received("SMSG_ATTACKERSTATEUPDATE").filter(({ attacker }) => attacker === player.guid)).toHaveLength(
    3,
  );
});
