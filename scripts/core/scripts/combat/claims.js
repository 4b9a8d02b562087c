/** @import { Creature, Hook, Player } from "realmsmith/host" */
import { defineState, hook } from "realmsmith/host";
import { DynamicFlags, Field } from "realmsmith/protocol";
import { partyMembers } from "../parties/membership.js";
import { isCreature } from "../units/kinds.js";
import { died } from "../units/life.js";
import { playerBehind } from "../units/masters.js";

const CREDIT_RANGE = 74;
/** Players earn nothing from a creature that others, such as guards, hurt more than this much. */
const MOST_SHARE_OF_OTHERS = 0.65;

/** The player who first hurt a creature, or whose minion did, has tapped it for the party. */
const claim = defineState("claim", {
  initial: { players: /** @type {Player[]} */ ([]), damageByPlayers: 0, damageByOthers: 0 },
});

/** A creature's death was earned by these players, who are at least one. @type {Hook<{ players: Player[], victim: Creature }>} */
export const killClaimed = hook("combat.killClaimed");

/** Follows killClaimed, once for each of its players. @type {Hook<{ player: Player, victim: Creature }>} */
export const killCredited = hook("combat.killCredited");

/** Whose a creature is: the tapper and then the party. Once it is dead, those of them who were near.
 * @param {Creature} creature */
export function claimants(creature) {
  return claim(creature).players.filter((player) => player.exists);
}

/** Shows a claimant that a creature is theirs, with further dynamic flags.
 * @param {Creature} creature @param {Player} player */
export function showClaim(creature, player, flags = 0) {
  creature.override(player, Field.dynamicFlags, (creature.get(Field.dynamicFlags) & ~DynamicFlags.Tapped) | flags);
}

/** @param {Creature} creature @param {Player[]} players */
function setClaimants(creature, players) {
  for (const player of claimants(creature)) creature.override(player, Field.dynamicFlags, null);
  claim(creature).players = players;
  creature.setFlag(Field.dynamicFlags, DynamicFlags.Tapped, players.length > 0);
  for (const player of players) showClaim(creature, player);
}

/** @param {Player} player */
function withParty(player) {
  return [player, ...partyMembers(player).filter((member) => member !== player)];
}

/** @param {Creature} creature */
export function releaseClaim(creature) {
  setClaimants(creature, []);
  claim(creature).damageByPlayers = claim(creature).damageByOthers = 0;
}

/** Counts damage to a creature, by a player's side or else by others.
 * @param {Creature} target @param {Player | null} player @param {number} amount */
export function stakeClaim(target, player, amount) {
  const state = claim(target);
  if (!player) {
    state.damageByOthers += amount;
    return;
  }
  state.damageByPlayers += amount;
  if (!state.players[0]?.exists && !playerBehind(target))
    setClaimants(target, withParty(claimants(target)[0] ?? player));
}

died.add("creature", ({ unit: victim, killer }) => {
  if (!isCreature(victim) || playerBehind(victim)) return;
  const slayer = playerBehind(killer);
  for (const member of slayer ? partyMembers(slayer) : []) {
    if (member.sees(victim)) member.send("SMSG_PARTYKILLLOG", { killer: slayer, victim });
  }
  const { damageByPlayers, damageByOthers } = claim(victim);
  if (damageByOthers > (damageByPlayers + damageByOthers) * MOST_SHARE_OF_OTHERS) return releaseClaim(victim);
  const tapper = claimants(victim)[0] ?? slayer;
  const players = tapper ? withParty(tapper).filter((player) => player.distanceTo(victim) <= CREDIT_RANGE) : [];
  if (players.length === 0) return;
  setClaimants(victim, players);
  killClaimed.run({ players, victim });
  for (const player of players) killCredited.run({ player, victim });
});
