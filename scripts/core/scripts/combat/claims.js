/** @import { Creature, Hook, Player } from "realmsmith/host" */
import { defineState, hook } from "realmsmith/host";
import { DynamicFlags, Field } from "realmsmith/protocol";
import { isCreature, isPlayer } from "../units/kinds.js";
import { died } from "../units/life.js";
import { hitLanded } from "./damage.js";

const CREDIT_RANGE = 74;

/** The player who first hurt a creature has tapped it, and gets what its death is worth. */
const claim = defineState("claim", { initial: { player: /** @type {Player | null} */ (null) } });

/** A player has earned a creature's death.
 * @type {Hook<{ player: Player, victim: Creature }>} */
export const killCredited = hook("combat.killCredited");

/** @param {Creature} creature */
export function claimant(creature) {
  const { player } = claim(creature);
  return player?.exists ? player : null;
}

/** Shows the claimant alone that a creature is theirs, with further dynamic flags.
 * @param {Creature} creature @param {number} flags */
export function showClaim(creature, flags = 0) {
  const player = claimant(creature);
  const shared = creature.get(Field.dynamicFlags);
  if (player) creature.override(player, Field.dynamicFlags, (shared & ~DynamicFlags.Tapped) | flags);
}

/** @param {Creature} creature @param {Player} player */
function tap(creature, player) {
  if (claimant(creature)) return;
  claim(creature).player = player;
  creature.setFlag(Field.dynamicFlags, DynamicFlags.Tapped, true);
  showClaim(creature);
}

/** @param {Creature} creature */
export function releaseClaim(creature) {
  const player = claimant(creature);
  if (player) creature.override(player, Field.dynamicFlags, null);
  claim(creature).player = null;
  creature.setFlag(Field.dynamicFlags, DynamicFlags.Tapped, false);
}

hitLanded.add(({ attacker, target, amount }) => {
  if (amount > 0 && isPlayer(attacker) && isCreature(target)) tap(target, attacker);
});

died.add(({ unit: victim, killer }) => {
  if (!isCreature(victim)) return;
  if (isPlayer(killer)) {
    tap(victim, killer);
    if (killer.sees(victim)) killer.send("SMSG_PARTYKILLLOG", { killer, victim });
  }
  const player = claimant(victim);
  if (player && player.distanceTo(victim) <= CREDIT_RANGE) killCredited.run({ player, victim });
});
