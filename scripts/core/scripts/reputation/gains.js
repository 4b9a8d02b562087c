// Earning and losing reputation.
/** @import { Player } from "realmsmith/host" */

import { content } from "realmsmith/host";
import { AuraType, SpellEffect } from "realmsmith/protocol";
import { killCredited } from "../combat/claims.js";
import { templateOf } from "../creatures/template.js";
import { teamOf } from "../social/teams.js";
import { aurasOn } from "../spells/aura.js";
import { auraHook, runAura } from "../spells/aura-hooks.js";
import { effects } from "../spells/hooks.js";
import { isPlayer } from "../units/kinds.js";
import { changeStanding, rankWith } from "./standing.js";

/** @typedef {"quest" | "kill" | "spell"} Deed */

const PARENTS_SHARE = 0.5;

/** @type {ReturnType<typeof auraHook<{ faction: number, deed: Deed, percent: number }>>} */
const auraImproves = auraHook("reputation");

auraImproves.add(AuraType.ModReputationGain, ({ amount, detail }) => {
  detail.percent += amount;
});

auraImproves.add(AuraType.ModFactionReputationGain, ({ effect, amount, detail }) => {
  if (detail.deed === "kill" && detail.faction === effect.misc) detail.percent += amount;
});

/** What a deed is worth after the faction's rates and the player's auras, which also soften a loss.
 * @param {Player} player @param {number} faction @param {number} amount @param {Deed} deed */
function worthOf(player, faction, amount, deed) {
  const bonus = { faction, deed, percent: 0 };
  for (const aura of aurasOn(player)) runAura(auraImproves, player, aura, bonus);
  const rate = content.faction(faction)?.rates[deed] ?? 0;
  return Math.round(amount * rate * Math.max(0, 1 + (Math.sign(amount) * bonus.percent) / 100));
}

/** Moves a standing, and those that it spills over to.
 * @param {Player} player @param {number} faction @param {number} amount */
export function giveReputation(player, faction, amount) {
  for (const other of content.faction(faction)?.spillover ?? []) {
    if (rankWith(player, other.faction) > other.maxRank) continue;
    changeStanding(player, other.faction, Math.trunc(amount * other.rate));
  }
  changeStanding(player, faction, amount);
}

/** @param {Player} player @param {number} faction @param {number} amount @param {Deed} deed */
export function earnReputation(player, faction, amount, deed) {
  giveReputation(player, faction, worthOf(player, faction, amount, deed));
}

killCredited.add(({ player, victim }) => {
  const rewards = templateOf(victim).killReputation;
  for (let i = 0; i < rewards.length; i++) {
    const { faction, value, maxRank, team, sharedWithParent } = rewards[i];
    if (team !== "any" && team !== teamOf(player)) continue;
    const amount = worthOf(player, faction, value, "kill");
    if (rankWith(player, faction) <= maxRank) giveReputation(player, faction, amount);
    const parent = sharedWithParent && content.faction(faction)?.parent;
    if (parent) changeStanding(player, parent, Math.trunc(amount * PARENTS_SHARE));
  }
});

effects.add(SpellEffect.Reputation, ({ target, effect, amount }) => {
  if (isPlayer(target)) earnReputation(target, effect.misc, amount, "spell");
});
