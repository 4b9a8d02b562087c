// Game objects and quests: credit for using one, and who can click one that is there for a quest.
/** @import { Quest } from "realmsmith/content" */
/** @import { Entity, Player } from "realmsmith/host" */
import { content, defineState, events } from "realmsmith/host";
import { Field, GameObjectDynamicFlags, GameObjectFlags, GameObjectType } from "realmsmith/protocol";
import { levelChanged } from "../character/lifecycle.js";
import { isTalkative, openGossip } from "../npcs/gossip.js";
import { objectAppearing, objectUsed, objectWorked } from "../objects/events.js";
import { objectsNear } from "../objects/template.js";
import { isPlayer } from "../units/kinds.js";
import { creditUse } from "./credit.js";
import { activeQuests, isUnderWay, questLog, questsChanged } from "./log.js";
import { refusalToTake } from "./requirements.js";

/** Objects that have no spawn are looked for this far around a player. */
const SIGHT = 200;

/** The entries that a player can click. `offering` are the givers among them, which take longer to work out. */
const clickable = defineState("clickableObjects", {
  initial: { entries: /** @type {number[]} */ ([]), offering: /** @type {number[]} */ ([]), basis: "" },
});
/** By entry, the players of a world who can click it. */
const seekers = defineState("objectSeekers", { initial: { of: /** @type {Record<number, Player[]>} */ ({}) } });

/** @type {Map<number, number[]>} */
const holdersByItem = new Map();
/** The givers that the client lets nobody click unless it is told. @type {number[] | undefined} */
let shyGivers;

/** @param {{ id: number }} row */
const idOf = ({ id }) => id;

/** The objects whose loot has an item, of those that the client lets nobody click unless it is told.
 * @param {number} item */
function holdersOf(item) {
  let holders = holdersByItem.get(item);
  if (holders) return holders;
  const tables = content
    .find("lootWithItem", item)
    .flatMap((table) => [table, ...content.find("lootWithTable", table.id)]);
  holders = tables
    .flatMap(({ id }) => content.find("gameObjectsWithLoot", id))
    .filter(({ flags }) => flags & GameObjectFlags.Conditional)
    .map(idOf);
  holdersByItem.set(item, holders);
  return holders;
}

/** @param {Player} player @param {Quest} quest @param {number[]} counts */
function objectsStillNeeded(player, quest, counts) {
  const unused = quest.targets.filter(({ gameObject, count }, index) => gameObject && (counts[index] ?? 0) < count);
  const lacking = [...quest.collect, ...quest.sources].filter(({ item, count }) => player.countItem(item) < count);
  return [
    ...unused.map(({ gameObject }) => gameObject),
    ...lacking.flatMap(({ item }) => holdersOf(item)),
    ...content.find("gameObjectsOfQuest", quest.id).map(idOf),
  ];
}

/** @param {Player} player */
function giversWithOffers(player) {
  shyGivers ??= content
    .find("gameObjectsOfType", GameObjectType.QuestGiver)
    .filter(({ flags }) => flags & GameObjectFlags.Conditional)
    .map(idOf);
  const canTake = (/** @type {Quest} */ quest) =>
    quest.minLevel <= player.level && refusalToTake(player, quest) === null;
  return shyGivers.filter((entry) => content.find("questsStartedByGameObject", entry).some(canTake));
}

/** @param {Entity} object @param {Player} player @param {boolean} on */
function show(object, player, on) {
  object.override(player, Field.gameObjectDynamicFlags, on ? GameObjectDynamicFlags.Activate : null);
}

/** @param {Player} player @param {number} entry @param {boolean} on */
function setClickable(player, entry, on) {
  const { world } = player;
  const others = (seekers(world).of[entry] ?? []).filter((other) => other.exists && other !== player);
  seekers(world).of[entry] = on ? [...others, player] : others;
  const spawned = content.find("spawnsOfGameObject", entry).flatMap(({ id }) => world.spawned(id) ?? []);
  const summoned = objectsNear(world, player, SIGHT).filter((object) => !object.spawnId && object.entry === entry);
  for (const object of [...spawned, ...summoned]) show(object, player, on);
}

/** @param {{ player: Player }} event */
function review({ player }) {
  const state = clickable(player);
  const active = activeQuests(player);
  const basis = [player.level, ...active.map(({ quest }) => quest.id)].join();
  if (basis !== state.basis) Object.assign(state, { basis, offering: giversWithOffers(player) });
  const needed = active.flatMap(({ quest, entry }) => [
    ...quest.enderObjects,
    ...(isUnderWay(player, quest) ? objectsStillNeeded(player, quest, entry.counts) : []),
  ]);
  const before = state.entries;
  state.entries = [...new Set([...state.offering, ...needed])];
  for (const entry of before) if (!state.entries.includes(entry)) setClickable(player, entry, false);
  for (const entry of state.entries) if (!before.includes(entry)) setClickable(player, entry, true);
}

questsChanged.add(review);
levelChanged.add(review);
events.playerEntered.add(review);

events.inventoryChanged.add((event) => {
  if (questLog(event.player).entries.length > 0) review(event);
});

objectAppearing.add(({ self }) => {
  for (const player of seekers(self.world).of[self.entry] ?? []) if (player.exists) show(self, player, true);
});

objectWorked.add(({ self, user }) => {
  if (isPlayer(user)) creditUse(user, self);
});

objectUsed.add(GameObjectType.Goober, ({ self, player }) => {
  if (isTalkative(self)) openGossip(player, self);
});
