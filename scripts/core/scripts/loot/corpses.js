import { onMessage } from "realmsmith/host";
import { DynamicFlags, LootError, LootType } from "realmsmith/protocol";
import { claimants, killClaimed, showClaim } from "../combat/claims.js";
import { decayIn } from "../creatures/corpse.js";
import { templateOf } from "../creatures/template.js";
import { MINUTE } from "../lib/time.js";
import { findSeen, isCreature } from "../units/kinds.js";
import { canReachLoot, fillLoot, hasLootFor, loot, lootReleased, openLoot } from "./looting.js";

/** How long a corpse waits to be looted. */
const LADEN_CORPSE_TIME = 3 * MINUTE;

killClaimed.add(({ players, victim }) => {
  fillLoot(victim, templateOf(victim));
  const looters = players.filter((player) => hasLootFor(victim, player));
  for (const player of looters) showClaim(victim, player, DynamicFlags.Lootable);
  if (looters.length > 0) decayIn(victim, LADEN_CORPSE_TIME);
});

lootReleased.add(({ source }) => {
  if (!isCreature(source)) return;
  const done = claimants(source).filter((player) => !hasLootFor(source, player));
  for (const player of done) showClaim(source, player);
  if (done.length === claimants(source).length) decayIn(source);
});

onMessage("CMSG_LOOT", ({ player, message }) => {
  const source = findSeen(player, message.source);
  const own = isCreature(source) && loot(source).rolled && claimants(source).includes(player);
  if (own && canReachLoot(player, source)) return openLoot(player, source);
  const error = own ? LootError.TooFar : LootError.DidntKill;
  player.send("SMSG_LOOT_RESPONSE", { source, type: LootType.Error, error });
});
