import { onMessage } from "realmsmith/host";
import { DynamicFlags, LootError, LootType } from "realmsmith/protocol";
import { claimant, killCredited, showClaim } from "../combat/claims.js";
import { decayIn } from "../creatures/corpse.js";
import { templateOf } from "../creatures/template.js";
import { MINUTE } from "../lib/time.js";
import { findSeen, isCreature } from "../units/kinds.js";
import { canReachLoot, fillLoot, hasLootFor, loot, lootReleased, openLoot } from "./looting.js";

/** How long a corpse waits to be looted. */
const LADEN_CORPSE_TIME = 3 * MINUTE;

killCredited.add(({ player, victim }) => {
  fillLoot(victim, templateOf(victim));
  if (!hasLootFor(victim, player)) return;
  showClaim(victim, DynamicFlags.Lootable);
  decayIn(victim, LADEN_CORPSE_TIME);
});

lootReleased.add(({ player, source }) => {
  if (!isCreature(source) || hasLootFor(source, player)) return;
  showClaim(source);
  decayIn(source);
});

onMessage("CMSG_LOOT", ({ player, message }) => {
  const source = findSeen(player, message.source);
  const own = isCreature(source) && loot(source).rolled && claimant(source) === player;
  if (own && canReachLoot(player, source)) return openLoot(player, source);
  const error = own ? LootError.TooFar : LootError.DidntKill;
  player.send("SMSG_LOOT_RESPONSE", { source, type: LootType.Error, error });
});
