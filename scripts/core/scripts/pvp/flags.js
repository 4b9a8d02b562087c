// Whether the other side may attack a player: by choice, by its deeds, or by where it stands.
/** @import { Hook, Player, Unit } from "realmsmith/host" */

import { content, defineState, events, hook, now, onMessage } from "realmsmith/host";
import { Field, PlayerFlags, UnitFlags } from "realmsmith/protocol";
import { guardEngaged, inCombat, rivalsClashed } from "../combat/engagement.js";
import { MINUTE, SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { enlisted } from "../pets/minions.js";
import { teamOf } from "../social/teams.js";
import { minionsOf, playerBehind } from "../units/masters.js";
import { areDuelling, isFlagged, isInArena } from "../units/rivals.js";
import { AreaFlags, areaEntered, areaOf, zoneEntered } from "../zones/zone.js";

const COOLING_TIME = 5 * MINUTE;
const COMBAT_RECHECK = 10 * SECOND;

/** It has entered a zone. Set `hostile` to say whether being there flags it for PvP, as battlegrounds and the other
 * side's capitals do.
 * @type {Hook<{ player: Player, zone: number, hostile: boolean }>} */
export const onZoneEnter = hook("player.onZoneEnter");

/** With neither wish nor hostile ground, the flag stays up until a time by the clock. */
const stance = defineState("pvp", { saved: true, initial: { wanted: false, hostileGround: false, until: 0 } });

/** @param {Player} player */
function showFlag(player) {
  const { wanted, hostileGround, until } = stance(player);
  const left = until - now();
  const flagged = wanted || hostileGround || left > 0;
  player.setFlag(Field.playerFlags, PlayerFlags.PvpDesired, wanted);
  for (const unit of [player, ...minionsOf(player)]) unit.setFlag(Field.unitFlags, UnitFlags.Pvp, flagged);
  if (left > 0) player.after("pvpCooled", left);
}

/** Puts a player's flag up for the next five minutes.
 * @param {Player} player */
function flagForPvp(player) {
  stance(player).until = now() + COOLING_TIME;
  if (player.timeLeft("pvpCooled") === null) showFlag(player);
}

/** @param {Player} player @param {"wanted" | "hostileGround"} reason @param {boolean} holds */
function setReason(player, reason, holds) {
  const state = stance(player);
  if (state[reason] === holds) return;
  state[reason] = holds;
  if (!holds) state.until = now() + COOLING_TIME;
  showFlag(player);
}

/** Whoever helps somebody who is flagged takes sides.
 * @param {Unit} helper @param {Unit} helped */
export function noteAid(helper, helped) {
  const player = isFlagged(helped) ? playerBehind(helper) : null;
  if (player && player !== playerBehind(helped)) flagForPvp(player);
}

onMessage("CMSG_TOGGLE_PVP", ({ player, message }) =>
  setReason(player, "wanted", message.on ?? !stance(player).wanted),
);

rivalsClashed.add(({ attacker, target }) => {
  const [one, other] = [playerBehind(attacker), playerBehind(target)];
  if (one && other && isFlagged(other) && !areDuelling(one, other) && !isInArena(one)) flagForPvp(one);
});

guardEngaged.add(({ player }) => flagForPvp(player));

enlisted.add(({ minion, master }) => {
  if (playerBehind(master)) minion.setFlag(Field.unitFlags, UnitFlags.Pvp, isFlagged(master));
});

zoneEntered.add(({ player }) => {
  const area = content.area(player.zone);
  const isCapital = area !== null && (area.flags & AreaFlags.Capital) !== 0 && area.team !== "any";
  const hostile = content.map(player.world.map)?.type === "battleground" || (isCapital && area.team !== teamOf(player));
  const event = { player, zone: player.zone, hostile };
  onZoneEnter.run(event);
  setReason(player, "hostileGround", event.hostile);
});

areaEntered.add(({ player }) => {
  player.setFlag(Field.playerFlags, PlayerFlags.FreeForAll, ((areaOf(player)?.flags ?? 0) & AreaFlags.Arena) !== 0);
});

events.playerEntered.add(({ player }) => {
  const { wanted, hostileGround, until } = stance(player);
  if (wanted || hostileGround || until > now()) showFlag(player);
});

sessionTimers("player", {
  pvpCooled({ self }) {
    if (inCombat(self)) stance(self).until = Math.max(stance(self).until, now() + COMBAT_RECHECK);
    showFlag(self);
  },
});
