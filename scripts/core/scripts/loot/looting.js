// What there is to loot in a corpse, a chest or a box, and who may take which of it.
/** @import { Range } from "realmsmith/content" */
/** @import { Entity, Guid, Hook, Player } from "realmsmith/host" */
/** @import { Rolled } from "./tables.js" */
import { content, defineState, hook, settings } from "realmsmith/host";
import { ItemTemplateFlags, LootAccess } from "realmsmith/protocol";
import { meets } from "../conditions/check.js";
import { rollProperty } from "../items/random-properties.js";
import { roll } from "../lib/random.js";
import { findEntry, hasDone } from "../quests/log.js";
import { isPlayer } from "../units/kinds.js";
import { rollLoot } from "./tables.js";

/**
 * @typedef {object} Claims
 * @property {boolean} forEach Every owner gets one.
 * @property {Guid[]} takenBy
 * @property {number | null} access The LootAccess that a party's method gives it, whoever's turn it is.
 * @property {Guid | null} winner The only one who may take it.
 */
/** @typedef {Rolled & Claims & { property: number }} Drop */
/**
 * @typedef {object} Loot It names players by guid, so that their rights outlast a login.
 * @property {number} money
 * @property {Drop[]} drops
 * @property {Guid[]} owners Who may loot, and who share the money. With none, anybody may.
 * @property {Guid | null} turn The owner who has the first pick.
 * @property {boolean} usersFirst Only those who can use a drop roll for it.
 * @property {Guid | null} master Who hands out the drops of LootAccess.Master.
 */

/** The client's window shows no more. */
const MOST_DROPS = 16;

/** What lies on a corpse or in a game object; null until it is rolled. */
export const held = defineState("heldLoot", { initial: { loot: /** @type {Loot | null} */ (null) } });

/** Handlers set `wanted` if a player has a use for a quest's item.
 * @type {Hook<{ player: Player, item: number, wanted: boolean }>} */
export const questDropOffered = hook("loot.questDropOffered");

/** @param {Rolled} rolled @returns {Drop} */
function newDrop(rolled) {
  const forEach = ((content.item(rolled.item)?.flags ?? 0) & ItemTemplateFlags.PartyLoot) !== 0;
  return { ...rolled, property: rollProperty(rolled.item), forEach, takenBy: [], access: null, winner: null };
}

/** Rolls a table and its money. An entry with a condition takes part if that holds for one of the players.
 * @param {{ loot: number, money?: Range }} holder @param {Player[]} players @param {Entity | null} source
 * @returns {Loot} */
export function newLoot({ loot: table, money }, players, source = null) {
  const rolled = rollLoot(table, (condition) => players.some((player) => meets(player, condition, source)));
  const questItemsFirst = rolled.sort((a, b) => Number(b.questOnly) - Number(a.questOnly));
  const drops = questItemsFirst.slice(0, MOST_DROPS).map(newDrop);
  return {
    money: money ? Math.round(roll(money.min, money.max) * settings.moneyRate) : 0,
    drops,
    owners: [],
    turn: null,
    usersFirst: false,
    master: null,
  };
}

/** @param {Player} player @param {number} item */
function isNeeded(player, item) {
  const event = { player, item, wanted: false };
  questDropOffered.run(event);
  return event.wanted;
}

/** @param {Player} player @param {number} item */
function startsSpentQuest(player, item) {
  const quest = content.quest(content.item(item)?.startsQuest ?? 0);
  return quest !== null && !quest.repeatable && (hasDone(player, quest.id) || Boolean(findEntry(player, quest.id)));
}

/** Whether a drop is still there for a player, leaving aside who has the right to it.
 * @param {Player} player @param {Drop} drop @param {Entity | null} source */
export function isMeantFor(player, { item, questOnly, conditions, forEach, takenBy }, source) {
  if (forEach ? takenBy.includes(player.guid) : takenBy.length > 0) return false;
  if (!conditions.every((condition) => meets(player, condition, source))) return false;
  return questOnly || startsSpentQuest(player, item) ? isNeeded(player, item) : true;
}

/** @param {Player} player @param {Loot} loot */
export function isOwner(player, { owners }) {
  return owners.length === 0 || owners.includes(player.guid);
}

/** @param {Player} player @param {Loot} loot */
export function hasTurn(player, loot) {
  return loot.turn === null ? isOwner(player, loot) : loot.turn === player.guid;
}

/** The LootAccess with which a player sees a drop, or null if it does not.
 * @param {Player} player @param {Loot} loot @param {Drop} drop @param {Entity | null} source */
export function accessTo(player, loot, drop, source) {
  if (!isOwner(player, loot) || !isMeantFor(player, drop, source)) return null;
  if (drop.winner) return drop.winner === player.guid ? LootAccess.AllowLoot : null;
  return drop.access ?? (drop.questOnly || drop.forEach || hasTurn(player, loot) ? LootAccess.AllowLoot : null);
}

/** @param {Player} player @param {Loot} loot @param {Entity | null} source */
export function hasLootFor(player, loot, source) {
  if (loot.money > 0 && hasTurn(player, loot)) return true;
  return loot.drops.some((drop) => accessTo(player, loot, drop, source) !== null);
}

/** The owners who are in the same world as something.
 * @param {Loot} loot @param {Entity} near */
export function ownersOf({ owners }, near) {
  return owners.map((guid) => near.world.find(guid)).filter(isPlayer);
}

/** Whether nothing is left for its owners or, if it has none, for the player who has been at it.
 * @param {Loot} loot @param {Entity} source @param {Player} player */
export function isEmptied(loot, source, player) {
  return ![player, ...ownersOf(loot, source)].some((owner) => hasLootFor(owner, loot, source));
}
