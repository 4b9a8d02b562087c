/** @import { Creature, Hook, Player } from "realmsmith/host" */
/** @import { Loot } from "./looting.js" */
/** @import { LootKind } from "./window.js" */
import { events, hook, onMessage } from "realmsmith/host";
import { DynamicFlags, LootError, LootType } from "realmsmith/protocol";
import { killClaimed, showClaim } from "../combat/claims.js";
import { decayIn } from "../creatures/corpse.js";
import { CreatureRank, templateOf } from "../creatures/template.js";
import { MINUTE } from "../lib/time.js";
import { findSeen, isCreature } from "../units/kinds.js";
import { hasLootFor, held, isEmptied, isOwner, newLoot, ownersOf } from "./looting.js";
import { shareOut } from "./methods.js";
import { canReachLoot, lootChanged, lootKind } from "./window.js";

/** How long a corpse waits to be looted. */
const LADEN_CORPSE_TIME = { ordinary: 5 * MINUTE, notable: 10 * MINUTE };
/** Corpses farther than this from where a player logs in stay as others see them. */
const REMINDER_RANGE = 200;

/** Nothing is left on a corpse, which is about to decay. @type {Hook<{ corpse: Creature }>} */
export const corpseEmptied = hook("loot.corpseEmptied");

/** @type {LootKind<Creature>} */
export const corpseLoot = {
  type: LootType.Corpse,
  find: (corpse) => held(corpse).loot,
  closed(corpse, player, loot) {
    showLootable(corpse, loot);
    if (isEmptied(loot, corpse, player)) corpseEmptied.run({ corpse }, undefined, () => decayIn(corpse));
  },
};

const openCorpse = lootKind("corpse", corpseLoot);

/** @param {Creature} corpse @param {Loot} loot */
function showLootable(corpse, loot) {
  for (const owner of ownersOf(loot, corpse)) {
    showClaim(corpse, owner, hasLootFor(owner, loot, corpse) ? DynamicFlags.Lootable : 0);
  }
}

/** Leaves loot on a corpse, in place of any that was there.
 * @param {Creature} corpse @param {Loot} loot @param {Player} player One of its owners. */
export function layLoot(corpse, loot, player) {
  const before = held(corpse).loot;
  for (const owner of before ? ownersOf(before, corpse) : []) showClaim(corpse, owner);
  held(corpse).loot = loot;
  showLootable(corpse, loot);
  if (isEmptied(loot, corpse, player)) return;
  const ordinary = templateOf(corpse).rank === CreatureRank.Normal;
  decayIn(corpse, ordinary ? LADEN_CORPSE_TIME.ordinary : LADEN_CORPSE_TIME.notable);
}

killClaimed.add(({ players, victim }) => {
  const loot = newLoot(templateOf(victim), players, victim);
  shareOut(loot, players, victim);
  layLoot(victim, loot, players[0]);
});

lootChanged.add("creature", ({ source, loot }) => {
  if (isCreature(source) && held(source).loot === loot) showLootable(source, loot);
});

events.playerEntered.add(({ player }) => {
  for (const unit of player.world.unitsNear(player, REMINDER_RANGE)) {
    const loot = unit.health === 0 ? held(unit).loot : null;
    if (loot && isCreature(unit) && isOwner(player, loot)) showLootable(unit, loot);
  }
});

onMessage("CMSG_LOOT", ({ player, message }) => {
  const source = findSeen(player, message.source);
  const loot = source && held(source).loot;
  const own = isCreature(source) && source.health === 0 && loot && isOwner(player, loot);
  if (own && canReachLoot(player, source)) return openCorpse(player, source);
  const error = own ? LootError.TooFar : LootError.DidntKill;
  player.send("SMSG_LOOT_RESPONSE", { source: message.source, type: LootType.Error, error });
});
