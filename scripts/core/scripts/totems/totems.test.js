import { content } from "realmsmith/host";
import { Class, EquipmentSlot, Field, Race } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { EnchantSlot, enchantmentIn } from "../items/enchantments.js";
import { OWN } from "../items/slots.js";
import { formParty } from "../parties/testing.test.js";
import { minionsAs } from "../pets/minions.js";
import { hero, importTest, plainHits, sandbag, use } from "../pets/testing.test.js";
import { addAura } from "../spells/aura.js";
import { castSpell } from "../spells/cast.js";
import { directCoefficient } from "../spells/coefficients.js";
import { cast, standBy } from "../testing.test.js";

const TOOLS = [5175, 5176, 5177, 5178];
const STRENGTH = { totem: 10442, aura: 10441 };
const STONESKIN = 10408;
const SEARING = 10438;

async function shaman(game, spells) {
  const client = await hero(game, Class.Shaman, 60, spells, Race.Orc);
  client.player.exchange({ reason: "test", give: TOOLS.map((item) => ({ item })) });
  return client;
}

const totemsOf = ({ player }) => minionsAs(player, "totem");

importTest("a totem needs its tool, and takes the place of one of its element", async (game) => {
  const bare = await hero(game, Class.Shaman, 60, [STONESKIN]);
  expect(await cast(game, bare, STONESKIN)).toBe("Totems");
  const client = await shaman(game, [STRENGTH.totem, STONESKIN, SEARING]);
  for (const spell of [STRENGTH.totem, SEARING, STONESKIN]) await use(game, client, spell);
  expect(totemsOf(client).map((totem) => totem.get(Field.createdBySpell))).toEqual([SEARING, STONESKIN]);
  expect(client.player.hasAura(STRENGTH.aura)).toBe(false);
  await game.advance(55_000);
  expect(totemsOf(client)).toHaveLength(1);
  client.player.kill();
  expect(totemsOf(client)).toHaveLength(0);
});

importTest("a totem's aura reaches the party within its radius, until the totem is struck down", async (game) => {
  const client = await shaman(game, [STRENGTH.totem]);
  const [friend, stranger] = [await shaman(game, []), await shaman(game, [])];
  await formParty(game, client, friend);
  const base = friend.player.get(Field.stats);
  const gains = () => [client, friend, stranger].map(({ player }) => player.get(Field.stats) - base);
  await use(game, client, STRENGTH.totem);
  await game.advance(1100);
  expect(gains()).toEqual([61, 61, 0]);
  await standBy(game, friend, client.player, 30);
  await game.advance(1100);
  expect(gains()).toEqual([61, 0, 0]);
  totemsOf(client)[0].damage(5);
  await game.advance(100);
  expect(gains()).toEqual([0, 0, 0]);
});

importTest(
  "a Searing Totem spares the neutral, and shoots its master's foe with its master's spell power",
  async (game) => {
    const [attack, flask] = [10436, 17628];
    const client = await shaman(game, [SEARING]);
    const foe = await sandbag(game, client);
    addAura(client.player, content.spell(flask));
    await use(game, client, SEARING);
    await game.advance(5000);
    expect(foe.inCombat).toBe(false);
    foe.damage(1, client.player);
    await game.until(() => plainHits(client, attack).length >= 3);
    const bonus = 150 * directCoefficient(content.spell(attack));
    for (const hit of plainHits(client, attack)) expect(hit).toBeBetween(40 + bonus - 1, 54 + bonus + 1);
  },
);

importTest("a Fire Nova Totem goes off once, after four seconds", async (game) => {
  const client = await shaman(game, [11315]);
  await sandbag(game, client);
  const novas = () => client.received("SMSG_SPELL_GO").filter(({ spell }) => spell === 11307);
  await use(game, client, 11315);
  await game.advance(3800);
  expect(novas()).toHaveLength(0);
  await game.advance(6000);
  expect([novas().length, novas()[0].hits.length + novas()[0].misses.length, totemsOf(client).length]).toEqual([
    1, 1, 0,
  ]);
});

importTest("a Healing Stream Totem heals every two seconds", async (game) => {
  const client = await shaman(game, [10463]);
  await use(game, client, 10463);
  await game.advance(6500);
  const logs = client.received("SMSG_PERIODICAURALOG").filter(({ target }) => target === client.player.guid);
  expect(logs.map(({ ticks }) => ticks[0].amount)).toEqual([14, 14, 14]);
});

importTest("a Tremor Totem ends a fear as it is put down and with each pulse", async (game) => {
  const client = await shaman(game, [8143]);
  const friend = await shaman(game, []);
  await formParty(game, client, friend);
  const frighten = () => addAura(friend.player, content.spell(6215), { caster: null });
  frighten();
  await use(game, client, 8143);
  expect(friend.player.hasAura(6215)).toBe(false);
  frighten();
  await game.until(() => !friend.player.hasAura(6215), 4100);
});

importTest("a Grounding Totem takes one spell in its master's place", async (game) => {
  const fireBlast = content.spell(2136);
  const client = await shaman(game, [8177]);
  const { player } = client;
  const foe = await sandbag(game, client);
  await use(game, client, 8177);
  await game.advance(200);
  const reached = async () => {
    castSpell(foe, fireBlast, { target: player, triggered: true });
    await game.advance(100);
    const { hits, misses } = client.received("SMSG_SPELL_GO").findLast(({ spell }) => spell === fireBlast.id);
    return hits[0] ?? misses[0].target;
  };
  const [{ guid }] = totemsOf(client);
  expect([await reached(), await reached()]).toEqual([guid, player.guid]);
});

importTest("a Windfury Totem enchants the party's weapons for as long as it stands", async (game) => {
  const client = await shaman(game, [10614]);
  const enchantment = () => enchantmentIn(client.player.itemAt(OWN, EquipmentSlot.MainHand), EnchantSlot.Temporary);
  await use(game, client, 10614);
  await game.advance(30_000);
  expect(enchantment()).toBe(564);
  totemsOf(client)[0].kill();
  await game.advance(11_000);
  expect(enchantment()).toBe(0);
});

importTest("a shaman sees from a Sentry Totem until either it or the aura goes", async (game) => {
  const sentry = 6495;
  const client = await shaman(game, [sentry]);
  const { player } = client;
  for (const end of [() => client.send("CMSG_CANCEL_AURA", { spell: sentry }), () => totemsOf(client)[0].kill()]) {
    await use(game, client, sentry);
    await use(game, client, sentry);
    expect([player.getGuid(Field.farSight), player.hasAura(sentry)]).toEqual([totemsOf(client)[0].guid, true]);
    await end();
    await game.advance(2000);
    expect([player.getGuid(Field.farSight), player.hasAura(sentry), totemsOf(client)]).toEqual([null, false, []]);
  }
});

importTest("a Stoneclaw Totem draws a creature off its master", async (game) => {
  const client = await shaman(game, [10428]);
  const foe = await sandbag(game, client);
  foe.damage(1, client.player);
  await use(game, client, 10428);
  const [totem] = totemsOf(client);
  expect(totem.maxHealth).toBe(480 + 2 * 3);
  await game.until(() => foe.victim === totem, 5000);
});
