/** @import { Creature } from "realmsmith/host" */
import { content, defineState, now } from "realmsmith/host";
import { melee } from "../combat/melee.js";
import { MINUTE } from "../lib/time.js";
import { died } from "../units/life.js";
import { playerBehind } from "../units/masters.js";
import { canAssist, isVulnerable } from "../units/reaction.js";
import { mayStartFight } from "./aggro.js";
import { templateOf } from "./template.js";

const ALL_PLAYERS = 0b1;
const ALARM_EVERY = MINUTE;

/** When each area's alarm can next be raised. */
const alarms = defineState("alarms", { initial: { quietUntil: /** @type {Record<number, number>} */ ({}) } });

/** A guard goes for what attacks its friends or would attack any player, even if it has no quarrel of its own.
 * @param {Creature} guard @param {Creature} other */
export function guardsAgainst(guard, other) {
  if (!templateOf(guard).traits.guard || canAssist(guard, other)) return false;
  const { victim } = melee(other);
  const menace = (content.factionTemplate(other.faction)?.enemyGroups ?? 0) & ALL_PLAYERS;
  const threatens = menace || (victim?.exists && canAssist(guard, victim));
  return Boolean(threatens) && mayStartFight(guard, other) && isVulnerable(guard, other);
}

// A guard's side hears that a player has killed it.
died.add("creature", ({ unit: guard, killer }) => {
  const slayer = templateOf(guard).traits.guard && playerBehind(killer);
  if (!slayer) return;
  const { world } = guard;
  const area = world.areaAt(guard) ?? slayer.zone;
  const { quietUntil } = alarms(world);
  if (now() < quietUntil[area]) return;
  quietUntil[area] = now() + ALARM_EVERY;
  for (const player of world.players()) if (canAssist(guard, player)) player.send("SMSG_ZONE_UNDER_ATTACK", { area });
});
