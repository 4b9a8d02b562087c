// Who earns honour when a player dies.
/** @import { Hook, Player } from "realmsmith/host" */

import { defineState, hook, now } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { rivalWounded } from "../combat/threat.js";
import { MINUTE } from "../lib/time.js";
import { partyMembers } from "../parties/membership.js";
import { teamOf } from "../social/teams.js";
import { countsAs } from "../spells/aura-hooks.js";
import { isPlayer } from "../units/kinds.js";
import { died, isAlive } from "../units/life.js";
import { areDuelling } from "../units/rivals.js";
import { sheet } from "../units/stats.js";
import { giveHonor, honorRank, killsToday } from "./honor.js";
import { killHonor } from "./ranks.js";

/** Wounds are forgotten after this long without another. */
const MEMORY = MINUTE;
const CREDIT_RANGE = 74;

/** It has a share in an honourable kill. Change `honor`, or cancel to give none.
 * @type {Hook<{ player: Player, victim: Player, honor: number }>} */
export const onHonorableKill = hook("player.onHonorableKill");

const wounds = defineState("wounds", {
  initial: { dealt: /** @type {{ by: Player, amount: number }[] | null} */ (null), lastAt: 0 },
});

/** @param {Player} victim */
function recentWounds(victim) {
  const { dealt, lastAt } = wounds(victim);
  return dealt && now() - lastAt <= MEMORY ? dealt : [];
}

/** Each attacker's part of the damage is split among those of its party who are near and alive.
 * @param {Player} victim @param {{ by: Player, amount: number }[]} dealt */
function sharesOf(victim, dealt) {
  const total = dealt.reduce((sum, { amount }) => sum + amount, 0);
  /** @type {Map<Player, number>} */
  const shares = new Map();
  for (const { by, amount } of dealt) {
    const earners = (by.exists ? partyMembers(by) : []).filter((member) => {
      return isAlive(member) && member.distanceTo(victim) <= CREDIT_RANGE && teamOf(member) !== teamOf(victim);
    });
    for (const earner of earners) shares.set(earner, (shares.get(earner) ?? 0) + amount / total / earners.length);
  }
  return shares;
}

countsAs(AuraType.NoPvpCredit, "honorless");

rivalWounded.add(({ by, victim, amount }) => {
  if (areDuelling(by, victim)) return;
  const dealt = recentWounds(victim);
  const wound = dealt.find((other) => other.by === by);
  if (wound) wound.amount += amount;
  else dealt.push({ by, amount });
  // The rules take a unit's auras as it dies, so this is the last moment to see one.
  Object.assign(wounds(victim), { dealt: sheet(victim).modifiers.flat.honorless ? null : dealt, lastAt: now() });
});

died.add("player", ({ unit: victim }) => {
  if (!isPlayer(victim)) return;
  const dealt = recentWounds(victim);
  wounds(victim).dealt = null;
  const worth = { level: victim.level, rank: honorRank(victim) };
  for (const [player, share] of sharesOf(victim, dealt)) {
    const honor = killHonor(player.level, worth, killsToday(player, victim.guid)) * share;
    if (honor <= 0) continue;
    const event = { player, victim, honor: Math.max(1, Math.round(honor)) };
    onHonorableKill.run(event, undefined, () => giveHonor(player, Math.max(0, Math.round(event.honor)), victim));
  }
});
