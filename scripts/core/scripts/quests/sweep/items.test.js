// How the sweep comes by an item.
import { content } from "realmsmith/host";
import { AuraType, Field, GameObjectType, NpcFlags } from "realmsmith/protocol";
import { chainsTo } from "../../coverage/causes.js";
import { stockOf } from "../../npcs/stock.js";
import { aurasOn } from "../../spells/aura.js";
import { findItem, last } from "../../testing.test.js";
import { wantedItems } from "../objectives.js";
import { cast, kill, pickLock, take, turnOn, wear } from "./actions.test.js";
import { bringAbout, firstOf, reachCreature, reachObject, spawnsOf, useObject } from "./finding.test.js";
import { Impossible, withLuck } from "./stage.test.js";

const Spells = Object.freeze({ PickPocket: 921, Stealth: 1784, Skinning: 8613, Disenchant: 13262, Fishing: 7620 });
const Skills = Object.freeze({ Skinning: 393, Enchanting: 333, Fishing: 356 });
/** Tries in a row that may yield nothing, as when a pocket's owner resists. */
const MOST_MISSES = 5;
const DEEPEST_REFERENCE = 3;
const FISHING_POLE = 6256;
/** The skill at which no fish gets away. */
const SURE_CATCH = 500;
const OPEN_WATER = { map: 369, x: 0, y: 0, z: 0 };

/** The items that have spells and can be worn. */
let wearables;

/** The ways from a table down to an item, as lists of tables and their entries. */
function* routesTo(item, onward = []) {
  const inner = onward[0]?.table;
  const fits = (entry) =>
    (inner ? entry.table === inner : entry.item === item) && (entry.chance > 0 || entry.group > 0);
  for (const { id, entries } of inner ? content.find("lootWithTable", inner) : content.find("lootWithItem", item)) {
    const found = entries.find(fits);
    if (!found) continue;
    const { table, count, questOnly, condition } = found;
    const entry = { item: found.item, table, min: count.min, max: count.max, questOnly, condition };
    const route = [{ table: id, entry }, ...onward];
    yield route;
    if (onward.length < DEEPEST_REFERENCE) yield* routesTo(item, route);
  }
}

/** Each way of looting is a function that has one try, given what makes the roll. */
function* lootingsOf(hero, item, table) {
  for (const { id, type } of content.find("gameObjectsWithLoot", table)) {
    if (type === GameObjectType.FishingHole) continue;
    yield async (lucky) => {
      const object = await reachObject(hero, id, "an item's source has no spawn");
      await lucky(() => useObject(hero, object));
      await take(hero, item, object);
    };
  }
  for (const { id, loot, skinningLoot } of content.find("creaturesWithLoot", table)) {
    yield async (lucky) => {
      const creature = await reachCreature(hero, id, "an item's source has no spawn");
      if (loot === table) {
        await lucky(() => kill(hero, creature));
        await hero.send("CMSG_LOOT", { source: creature });
      } else await (skinningLoot === table ? skin : pickPocket)(hero, creature, lucky);
      await take(hero, item, creature);
    };
  }
  for (const { id, loot, lock } of content.find("itemsWithLoot", table)) {
    yield async (lucky) => {
      await obtain(hero, id, 1);
      const source = findItem(hero.client, id);
      const { guid, bag, slot } = source;
      if (loot !== table) hero.learn(Spells.Disenchant, Skills.Enchanting);
      await lucky(async () => {
        if (loot !== table) return cast(hero, Spells.Disenchant, source);
        if (lock) await pickLock(hero, source);
        await hero.send("CMSG_OPEN_ITEM", { bag, slot });
      });
      await takeAll(hero, guid);
    };
  }
  for (const area of content.find("areasWithLoot", table)) yield (lucky) => fish(hero, item, area, lucky);
}

async function takeAll(hero, source) {
  for (const { slot } of hero.client.received("SMSG_LOOT_RESPONSE").at(-1)?.items ?? [])
    await hero.send("CMSG_AUTOSTORE_LOOT_ITEM", { slot });
  await hero.send("CMSG_LOOT_MONEY");
  await hero.send("CMSG_LOOT_RELEASE", { source });
}

async function skin(hero, creature, lucky) {
  await kill(hero, creature);
  await hero.send("CMSG_LOOT", { source: creature });
  const before = hero.player.items().map(({ entry }) => entry);
  await takeAll(hero, creature);
  hero.dropAllBut(before);
  hero.learn(Spells.Skinning, Skills.Skinning);
  hero.lend(...content.spell(Spells.Skinning).tools);
  await lucky(() => cast(hero, Spells.Skinning, creature));
}

async function pickPocket(hero, creature, lucky) {
  await turnOn(hero, creature);
  hero.learn(Spells.PickPocket);
  hero.player.addAura(Spells.Stealth);
  await lucky(() => cast(hero, Spells.PickPocket, creature));
}

/** The test data has terrain for few waters, so this fishes on a map with none, where the client names the zone. */
async function fish(hero, item, area, lucky) {
  await hero.travel(OPEN_WATER, OPEN_WATER.map);
  await hero.send("CMSG_ZONEUPDATE", { zone: area.id });
  if (hero.player.zone !== area.id) throw new Impossible("a fish lives where there is no terrain");
  hero.learn(Spells.Fishing);
  hero.master(Skills.Fishing, SURE_CATCH);
  hero.lend(FISHING_POLE);
  await wear(hero, FISHING_POLE);
  await cast(hero, Spells.Fishing, null);
  const { guid } = await hero.game.until(() => last(hero.client, "SMSG_GAMEOBJECT_CUSTOM_ANIM"));
  await lucky(() => hero.send("CMSG_GAMEOBJ_USE", { guid }));
  await take(hero, item, guid);
}

async function gather(hero, item, count, route, tryOnce) {
  const isWanted = wantedItems(hero.player).some((wanted) => wanted.item === item && wanted.count >= count);
  if (route.at(-1).entry.questOnly && !isWanted) throw new Impossible("an item drops only for quests that list it");
  for (const { entry } of route)
    if (!(await hero.arrange(entry.condition))) throw new Impossible("a drop's condition cannot hold");
  for (let misses = 0; hero.player.countItem(item) < count; ) {
    const before = hero.player.countItem(item);
    const lot = Math.min(count - before, content.item(item).maxStack);
    const drop = route.at(-1);
    const generous = [...route.slice(0, -1), { ...drop, entry: { ...drop.entry, min: lot, max: lot } }];
    await tryOnce((action) => withLuck(generous, action));
    if (hero.player.countItem(item) > before) misses = 0;
    else if (++misses === MOST_MISSES) throw new Error(`item ${item} never dropped from table ${route[0].table}`);
  }
}

async function buy(hero, item, count, vendor) {
  const ware = vendor.goods.find((goods) => goods.item === item);
  const { requiredFaction, requiredFactionRank } = content.item(item);
  while (hero.player.countItem(item) < count) {
    const before = hero.player.countItem(item);
    const npc = await reachCreature(hero, vendor.id, "an item's source has no spawn");
    if (!(npc.get(Field.npcFlags) & NpcFlags.Vendor)) throw new Impossible("an item's vendor does not sell");
    await hero.beWelcomeTo(npc);
    if (requiredFaction) hero.setRank(requiredFaction, requiredFactionRank);
    if (!(await hero.arrange(ware.condition, npc))) throw new Impossible("a ware's condition cannot hold");
    if (stockOf(npc, ware) === 0) throw new Impossible("a vendor has too few of an item");
    await hero.send("CMSG_BUY_ITEM", {
      npc,
      item,
      count: ware.stock ? 1 : Math.ceil((count - before) / Math.max(1, content.item(item).buyCount)),
    });
    if (hero.player.countItem(item) === before) throw new Error(`creature ${vendor.id} did not sell item ${item}`);
  }
}

/** Does something that yields an item until there are enough. */
async function repeat(hero, item, count, once) {
  for (let before = hero.player.countItem(item); before < count; before = hero.player.countItem(item)) {
    await once(() => hero.player.countItem(item) > before);
    if (hero.player.countItem(item) <= before) throw new Impossible("a quest gives too few of an item");
  }
}

function* waysToGet(hero, item, count) {
  for (const vendor of content.find("creaturesSelling", item)) {
    if (spawnsOf("creature", vendor.id).length > 0) yield () => buy(hero, item, count, vendor);
  }
  for (const route of routesTo(item)) {
    for (const tryOnce of lootingsOf(hero, item, route[0].table)) yield () => gather(hero, item, count, route, tryOnce);
  }
  for (const chain of chainsTo("item", item))
    yield () => repeat(hero, item, count, (isDone) => bringAbout(hero, chain, isDone));
  for (const quest of content.find("questsGivingItem", item)) {
    if (content.item(item).startsQuest === quest.id) continue;
    const once = () => (quest.startItem === item ? hero.takeQuest(quest) : hero.play(quest, item));
    yield () => repeat(hero, item, count, once);
  }
}

/** Puts on what it takes to see a creature that an aura keeps invisible. */
export async function unveil(hero, creature) {
  const veil = aurasOn(creature)
    .flatMap(({ effects }) => effects)
    .find(({ type }) => type === AuraType.ModInvisibility);
  if (!veil || hero.player.sees(creature)) return;
  const detects = ({ aura, misc }) => aura === AuraType.ModInvisibilityDetection && misc === veil.misc;
  wearables ??= content
    .ids("item")
    .map((id) => content.item(id))
    .filter(({ inventoryType, spells }) => inventoryType && spells.length > 0);
  const aids = wearables.filter(({ spells }) =>
    spells.some(({ spell }) => content.spell(spell)?.effects.some(detects)),
  );
  const { position, world } = creature;
  const ways = aids.map(({ id }) => async () => {
    await obtain(hero, id, 1);
    await wear(hero, id);
  });
  await firstOf(`see ${veil.misc}`, ways, "nothing shows an invisible creature");
  await hero.travel(position, world.map);
}

/** Sees that the character carries so many of an item. */
export async function obtain(hero, item, count) {
  if (hero.player.countItem(item) >= count) return;
  const { maxCount } = content.item(item) ?? {};
  if (maxCount && maxCount < count) throw new Impossible("it needs more of an item than can be carried");
  await firstOf(`item ${item}`, waysToGet(hero, item, count), "nothing yields an item");
}
