import { content } from "realmsmith";
import { Field, TargetFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { CANNON, IRON_DOOR, PIRATE } from "./cannon.js";
import { Boss, DEADMINES } from "./dungeon.js";
import { Door, SHREDDER } from "./mine.js";
import { BLACKGUARD } from "./ship.js";
import { CHEST, STOMP } from "./smite.js";

const ENTRANCE = 78;
const GUNPOWDER = 5397;

/** A character of level 60 walks in through the portal. */
function dungeonTest(name, run) {
  test(name, { needs: "import" }, async (game) => {
    const { map, position } = content.areaTrigger(ENTRANCE);
    const client = await game.join({ access: "gm", at: { map, x: position.x, y: position.y, z: position.z } });
    await client.say(".level 60");
    await client.send("CMSG_AREATRIGGER", { trigger: ENTRANCE });
    await game.advance(500);
    expect(client.player.world.map).toBe(DEADMINES);
    await run(game, client);
  });
}

/** Goes to a boss, clears away its company and attacks it. */
async function engage(game, client, entry) {
  const { player } = client;
  await client.visit(content.find("spawnsOfCreature", entry)[0].position);
  const boss = await game.until(() => client.find(entry));
  for (const other of player.world.entities()) if (other.kind === "creature" && other !== boss) other.despawn();
  player.maxHealth = player.health = 1_000_000;
  boss.damage(1, player);
  await game.advance(100);
  return boss;
}

const hurtTo = (boss, percent, { player }) => boss.damage(boss.health - (boss.maxHealth * percent) / 100, player);
const doorAt = ({ player }, place) => player.world.entitiesNear(place, 2).find(({ kind }) => kind === "gameObject");
const all = ({ player }, entry) => player.world.entities().filter((entity) => entity.entry === entry);
const castBy = (client, { guid }) =>
  client.received("SMSG_SPELL_GO").flatMap((go) => (go.caster === guid ? go.spell : []));

async function returnAfterUnloading(game, client) {
  const { world } = client.player;
  await client.leave();
  await game.advance(6 * 60_000);
  expect(world.exists).toBe(false);
  await client.rejoin();
  await game.advance(500);
}

for (const [name, entry, spell] of [
  ["Rhahk'Zor", Boss.RhahkZor, 6304],
  ["the shredder", SHREDDER, 3603],
  ["Gilnid", Boss.Gilnid, 5213],
  ["Greenskin", Boss.Greenskin, 5208],
  ["Cookie", Boss.Cookie, 6306],
]) {
  dungeonTest(`${name} casts his spell`, async (game, client) => {
    const boss = await engage(game, client, entry);
    await game.advance(20_000);
    expect(castBy(client, boss)).toContain(spell);
  });
}

dungeonTest("a script takes the place of the imported AI", async (game, client) => {
  await engage(game, client, Boss.RhahkZor);
  expect(client.chat()).not.toContain(content.creature(Boss.RhahkZor).ai[0].actions[0].lines[0].text);
  expect(client.chat()).toContain("Nobody on the list gets past. You not on the list!");
});

dungeonTest("a keeper's death opens its door, and the copy remembers both", async (game, client) => {
  for (const [entry, door] of [
    [Boss.Gilnid, Door.Foundry],
    [Boss.RhahkZor, Door.Factory],
  ]) {
    const boss = await engage(game, client, entry);
    expect(doorAt(client, door).isOpen).toBe(false);
    boss.kill(client.player);
    expect(doorAt(client, door).isOpen).toBe(true);
  }
  await returnAfterUnloading(game, client);
  expect([doorAt(client, Door.Factory).isOpen, all(client, Boss.RhahkZor)]).toEqual([true, []]);
  await client.say(".deadmines");
  expect(client.chat().at(-1)).toBe("Still standing: Sneed, Mr. Smite, Captain Greenskin, Cookie, Edwin VanCleef.");
});

dungeonTest("Sneed climbs out of his shredder, and waits if the party leaves", async (game, client) => {
  (await engage(game, client, SHREDDER)).kill(client.player);
  await game.advance(200);
  expect(all(client, Boss.Sneed).map(({ victim }) => victim)).toEqual([client.player]);
  await returnAfterUnloading(game, client);
  expect(doorAt(client, Door.MastRoom).isOpen).toBe(false);
  client.find(Boss.Sneed).kill(client.player);
  expect(doorAt(client, Door.MastRoom).isOpen).toBe(true);
});

dungeonTest("the cannon needs gunpowder, and blows the iron door open", async (game, client) => {
  await client.visit(content.find("spawnsOfGameObject", CANNON)[0].position);
  const [cannon] = all(client, CANNON);
  const piratesAtDoor = () => all(client, PIRATE).filter(({ spawnId }) => !spawnId).length;
  await client.send("CMSG_GAMEOBJ_USE", { guid: cannon });
  await game.advance(5000);
  expect(doorAt(client, IRON_DOOR).isOpen).toBe(false);
  client.player.giveItem(GUNPOWDER);
  const { bag, slot } = client.player.items().find(({ entry }) => entry === GUNPOWDER);
  await client.send("CMSG_USE_ITEM", { bag, slot, targets: { flags: TargetFlags.GameObject, gameObject: cannon } });
  await game.advance(5000);
  expect([doorAt(client, IRON_DOOR).isOpen, piratesAtDoor(), client.player.countItem(GUNPOWDER)]).toEqual([true, 2, 0]);
});

dungeonTest("Mr. Smite stuns his foes and fetches a weapon twice, and starts over if he wins", async (game, client) => {
  const smite = await engage(game, client, Boss.Smite);
  const weapons = () => [0, 1].map((hand) => smite.get(Field.weaponDisplays, hand));
  const [own, axe, hammer] = [weapons(), content.item(5196).display, content.item(7230).display];
  for (const [percent, wanted] of [
    [60, [axe, axe]],
    [30, [hammer, 0]],
  ]) {
    client.clear();
    hurtTo(smite, percent, client);
    await game.until(() => smite.distanceTo(CHEST) < 1);
    expect(castBy(client, smite)).toContain(STOMP);
    await game.advance(8000);
    expect(weapons()).toEqual(wanted);
  }
  client.player.kill(smite);
  await game.until(() => smite.healthPercent === 100);
  expect([weapons(), smite.state.phase]).toEqual([own, 0]);
});

dungeonTest("VanCleef calls two guards once, who leave if he wins", async (game, client) => {
  const vanCleef = await engage(game, client, Boss.VanCleef);
  for (const percent of [45, 40]) hurtTo(vanCleef, percent, client);
  await game.advance(500);
  expect(all(client, BLACKGUARD).map(({ victim }) => victim)).toEqual([client.player, client.player]);
  client.player.kill(vanCleef);
  await game.advance(2000);
  expect(all(client, BLACKGUARD)).toEqual([]);
});
