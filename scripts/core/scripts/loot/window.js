// The loot window, for every kind of source.
/** @import { Entity, Hook, Item, Player } from "realmsmith/host" */
/** @import { Drop, Loot } from "./looting.js" */
import { content, defineState, hook, onMessage } from "realmsmith/host";
import { Field, InventoryResult, LootAccess, LootType, UnitFlags } from "realmsmith/protocol";
import { contactDistance } from "../combat/reach.js";
import { setProperty } from "../items/random-properties.js";
import { giveItems, refuseItem, reportLedgerFailure } from "../items/receiving.js";
import { isPlayer, isUnit } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { departing } from "../units/removal.js";
import { accessTo, hasTurn, ownersOf } from "./looting.js";

/**
 * @template {Entity | Item} S
 * @typedef {object} LootKind
 * @property {number} type A LootType that the client knows.
 * @property {number} [reach] In yards.
 * @property {(source: S, player: Player) => Loot | null} find
 * @property {(source: S, player: Player, loot: Loot) => void} [closed]
 */

const REACH = 10;
/** Nobody farther from a source than this has it open, or shares its money. */
export const SHARING_RANGE = 100;

/** @type {Map<string, LootKind<any>>} */
const kinds = new Map();

const looting = defineState("looting", { initial: { source: /** @type {Entity | Item | null} */ (null), kind: "" } });

/** A player has opened a corpse's or an object's loot, and is about to see it.
 * @type {Hook<{ player: Player, source: Entity, loot: Loot }>} */
export const lootOpening = hook("loot.opening");

/** What is in a corpse or an object, or who may take it, has changed. Keyed by the source's kind.
 * @type {Hook<{ source: Entity, loot: Loot }>} */
export const lootChanged = hook("loot.changed");

/** @param {Entity | Item} source */
function asEntity(source) {
  return "world" in source ? source : null;
}

/** What a player has open, or null.
 * @param {Player} player */
export function lootedBy(player) {
  return looting(player).source;
}

/** @param {Player} player @param {Entity | Item} source */
export function canReachLoot(player, source, reach = REACH) {
  if (!source.exists || !isAlive(player)) return false;
  const entity = asEntity(source);
  return !entity || player.distanceTo(entity) <= reach + (isUnit(entity) ? contactDistance(player, entity) : 0);
}

/** @param {Player} player */
function closeLoot(player) {
  const { source, kind: name } = looting(player);
  if (!source) return;
  looting(player).source = null;
  player.setFlag(Field.unitFlags, UnitFlags.Looting, false);
  const kind = kinds.get(name);
  const loot = source.exists ? kind?.find(source, player) : null;
  const entity = loot && asEntity(source);
  if (entity && loot.turn === player.guid) {
    loot.turn = null;
    lootChanged.run({ source: entity, loot }, entity.kind);
  }
  if (loot) kind?.closed?.(source, player, loot);
  player.send("SMSG_LOOT_RELEASE_RESPONSE", { source });
}

/** @param {Entity} source */
function viewersOf(source) {
  return source.world.playersNear(source, SHARING_RANGE).filter((player) => lootedBy(player) === source);
}

/** Closes the window of everybody who has a source open.
 * @param {Entity} source */
export function closeLootOf(source) {
  for (const viewer of viewersOf(source)) closeLoot(viewer);
}

/** @param {Player} player @param {Entity | Item} source @param {Loot} loot @param {number} type */
function showLoot(player, source, loot, type) {
  const items = loot.drops.flatMap((drop, slot) => {
    const { item, count, property } = drop;
    const access = accessTo(player, loot, drop, asEntity(source));
    const display = content.item(item)?.display;
    return access === null ? [] : { slot, item, count, display, randomProperty: property, access };
  });
  player.send("SMSG_LOOT_RESPONSE", { source, type, money: hasTurn(player, loot) ? loot.money : 0, items });
}

/** Declares a way of looting, and returns the function that opens its window. That rolls nothing: `roll` may, once the
 * player's last window has closed.
 * @template {Entity | Item} S @param {string} name @param {LootKind<S>} kind
 * @returns {(player: Player, source: S, roll?: () => void) => void} */
export function lootKind(name, kind) {
  kinds.set(name, kind);
  return (player, source, roll) => {
    const state = looting(player);
    if (state.source !== source || state.kind !== name) closeLoot(player);
    if (source.exists) roll?.();
    const loot = source.exists ? kind.find(source, player) : null;
    if (!loot) return;
    Object.assign(state, { source, kind: name });
    const entity = asEntity(source);
    if (entity) lootOpening.run({ player, source: entity, loot });
    if (entity && kind.type === LootType.Corpse) player.setFlag(Field.unitFlags, UnitFlags.Looting, true);
    showLoot(player, source, loot, kind.type);
  };
}

/** What a player has open. If the player can no longer reach it, the window closes.
 * @param {Player} player */
export function openedBy(player) {
  const { source, kind: name } = looting(player);
  const kind = kinds.get(name);
  const loot = source && canReachLoot(player, source, kind?.reach) ? kind?.find(source, player) : null;
  if (source && loot) return { loot, entity: asEntity(source) };
  closeLoot(player);
  return null;
}

/** Puts a drop in a player's bags, and takes it out of the windows that show it.
 * @param {Player} player @param {Loot} loot @param {Drop} drop @param {Entity | null} source */
export function takeDrop(player, loot, drop, source) {
  const give = [{ item: drop.item, count: drop.count }];
  const failure = giveItems(player, { reason: "loot", give }, "looted", (item) => setProperty(item, drop.property));
  if (failure) return failure;
  drop.takenBy.push(player.guid);
  const slot = loot.drops.indexOf(drop);
  for (const viewer of source && !drop.forEach ? viewersOf(source) : [player])
    viewer.send("SMSG_LOOT_REMOVED", { slot });
  if (source) lootChanged.run({ source, loot }, source.kind);
  return null;
}

/** The looter gets what cannot be shared evenly, and the shares that others cannot take.
 * @param {Player} looter @param {Loot} loot */
function shareMoney(looter, loot) {
  const others = ownersOf(loot, looter).filter(
    (owner) => owner !== looter && owner.distanceTo(looter) <= SHARING_RANGE,
  );
  const share = Math.floor(loot.money / (others.length + 1));
  const paid = others.filter((other) => !other.exchange({ reason: "loot", money: share }).failure);
  const rest = loot.money - share * paid.length;
  looter.exchange({ reason: "loot", money: rest });
  for (const other of paid) other.send("SMSG_LOOT_MONEY_NOTIFY", { money: share });
  if (paid.length > 0) looter.send("SMSG_LOOT_MONEY_NOTIFY", { money: rest });
  loot.money = 0;
}

onMessage("CMSG_LOOT_MONEY", ({ player }) => {
  const opened = openedBy(player);
  if (!opened?.loot.money || !hasTurn(player, opened.loot)) return;
  const { loot, entity } = opened;
  const { failure } = player.exchange({ reason: "loot", money: loot.money, dryRun: true });
  if (failure) return reportLedgerFailure(player, failure);
  shareMoney(player, loot);
  for (const viewer of entity ? viewersOf(entity) : [player]) viewer.send("SMSG_LOOT_CLEAR_MONEY");
  if (entity) lootChanged.run({ source: entity, loot }, entity.kind);
});

onMessage("CMSG_AUTOSTORE_LOOT_ITEM", ({ player, message: { slot } }) => {
  const opened = openedBy(player);
  const drop = opened?.loot.drops[slot];
  const access = opened && drop ? accessTo(player, opened.loot, drop, opened.entity) : null;
  if (!opened || !drop || access === null) return refuseItem(player, InventoryResult.AlreadyLooted);
  if (access !== LootAccess.AllowLoot) return refuseItem(player, InventoryResult.CantLootNow);
  const failure = takeDrop(player, opened.loot, drop, opened.entity);
  if (failure) reportLedgerFailure(player, failure);
});

onMessage("CMSG_LOOT_RELEASE", ({ player }) => closeLoot(player));

died.add("player", ({ unit }) => {
  if (isPlayer(unit)) closeLoot(unit);
});

departing.add(({ entity }) => (isPlayer(entity) ? closeLoot(entity) : closeLootOf(entity)));
