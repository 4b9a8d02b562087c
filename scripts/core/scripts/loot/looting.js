// The loot window, for any entity that has loot.
/** @import { Range } from "realmsmith/content" */
/** @import { Entity, Hook, Player } from "realmsmith/host" */
/** @import { Drop } from "./tables.js" */
import { content, defineState, hook, onMessage } from "realmsmith/host";
import { Field, InventoryResult, LootAccess, LootType, UnitFlags } from "realmsmith/protocol";
import { giveItems, refuseItem, reportLedgerFailure } from "../items/receiving.js";
import { roll } from "../lib/random.js";
import { isPlayer } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { departing } from "../units/removal.js";
import { rollLoot } from "./tables.js";

const REACH = 10;
/** The client's window shows no more. */
const MOST_DROPS = 16;

export const loot = defineState("loot", {
  initial: {
    rolled: false,
    money: 0,
    drops: /** @type {Drop[]} */ ([]),
    /** One player at a time has the window open. */
    looter: /** @type {Player | null} */ (null),
  },
});
const looting = defineState("looting", { initial: { source: /** @type {Entity | null} */ (null) } });

/** Handlers set `wanted` if a player has a use for a quest's item.
 * @type {Hook<{ player: Player, item: number, wanted: boolean }>} */
export const questDropOffered = hook("loot.questDropOffered");

/** A player has closed the window. Keyed by the source's kind. @type {Hook<{ player: Player, source: Entity }>} */
export const lootReleased = hook("loot.released");

/** @param {Player} player @param {Drop} drop */
function isFor(player, { item, questOnly, taken }) {
  if (taken || !questOnly) return !taken;
  const event = { player, item, wanted: false };
  questDropOffered.run(event);
  return event.wanted;
}

/** @param {Entity} source @param {{ loot: number, money: Range }} template */
export function fillLoot(source, { loot: table, money }) {
  const drops = rollLoot(table).sort((a, b) => Number(b.questOnly) - Number(a.questOnly));
  Object.assign(loot(source), { rolled: true, money: roll(money.min, money.max), drops: drops.slice(0, MOST_DROPS) });
}

/** @param {Entity} source @param {Player} player */
export function hasLootFor(source, player) {
  return loot(source).money > 0 || loot(source).drops.some((drop) => isFor(player, drop));
}

/** @param {Player} player @param {Entity} source */
export function canReachLoot(player, source) {
  return isAlive(player) && player.distanceTo(source) <= REACH;
}

/** @param {Player} player */
function closeLoot(player) {
  const { source } = looting(player);
  if (!source) return;
  looting(player).source = null;
  player.setFlag(Field.unitFlags, UnitFlags.Looting, false);
  player.send("SMSG_LOOT_RELEASE_RESPONSE", { source });
  if (!source.exists) return;
  loot(source).looter = null;
  lootReleased.run({ player, source }, source.kind);
}

/** Opens the window, closing it for whoever had it.
 * @param {Player} player @param {Entity} source */
export function openLoot(player, source) {
  const state = loot(source);
  if (looting(player).source !== source) closeLoot(player);
  if (state.looter?.exists && state.looter !== player) closeLoot(state.looter);
  state.looter = player;
  looting(player).source = source;
  player.setFlag(Field.unitFlags, UnitFlags.Looting, true);
  const items = state.drops.flatMap((drop, slot) => {
    const { item, count } = drop;
    return isFor(player, drop)
      ? { slot, item, count, display: content.item(item)?.display, access: LootAccess.AllowLoot }
      : [];
  });
  player.send("SMSG_LOOT_RESPONSE", { source, type: LootType.Corpse, money: state.money, items });
}

/** The loot that a player has open. If the player can no longer reach it, the window closes.
 * @param {Player} player */
function openedBy(player) {
  const { source } = looting(player);
  if (source?.exists && canReachLoot(player, source)) return loot(source);
  closeLoot(player);
  return null;
}

onMessage("CMSG_LOOT_MONEY", ({ player }) => {
  const opened = openedBy(player);
  if (!opened?.money) return;
  const { failure } = player.exchange({ reason: "loot", money: opened.money });
  if (failure) return reportLedgerFailure(player, failure);
  opened.money = 0;
  player.send("SMSG_LOOT_CLEAR_MONEY");
});

onMessage("CMSG_AUTOSTORE_LOOT_ITEM", ({ player, message: { slot } }) => {
  const drop = openedBy(player)?.drops[slot];
  if (!drop || !isFor(player, drop)) return refuseItem(player, InventoryResult.AlreadyLooted);
  const failure = giveItems(player, { reason: "loot", give: [{ item: drop.item, count: drop.count }] }, "looted");
  if (failure) return reportLedgerFailure(player, failure);
  drop.taken = true;
  player.send("SMSG_LOOT_REMOVED", { slot });
});

onMessage("CMSG_LOOT_RELEASE", ({ player }) => closeLoot(player));

died.add(({ unit }) => {
  if (isPlayer(unit)) closeLoot(unit);
});

departing.add(({ entity }) => {
  const player = isPlayer(entity) ? entity : loot(entity).looter;
  if (player?.exists) closeLoot(player);
});
