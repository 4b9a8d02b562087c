// What the content says that one of the client's triggers does.
/** @import { AreaTrigger } from "realmsmith/content" */
/** @import { Player } from "realmsmith/host" */
import { content } from "realmsmith/host";
import { meets } from "../conditions/check.js";
import { fate } from "../death/fate.js";
import { isDungeon } from "../instances/visits.js";
import { creditEvent } from "../quests/credit.js";
import { isAlive } from "../units/life.js";

/** Whether a ghost's corpse lies on a map, or in an instance that is entered from it.
 * @param {Player} player @param {number} map */
function leadsToCorpse(player, map) {
  const corpseMap = fate(player).corpse?.map;
  return corpseMap !== undefined && (corpseMap === map || content.map(corpseMap)?.parent === map);
}

/** Why a trigger does not send a player to a map, or null.
 * @param {Player} player @param {AreaTrigger} trigger @param {number} map */
function refusal(player, trigger, map) {
  const name = content.map(map)?.name;
  if (!isAlive(player) && isDungeon(map)) return leadsToCorpse(player, map) ? null : `Your body is not in ${name}.`;
  if (meets(player, trigger.condition)) return null;
  const condition = content.condition(trigger.condition);
  const isTooLow = condition?.test === "level" && !condition.not && player.level < condition.min;
  if (isTooLow) return `You must be level ${condition.min} to enter ${name}.`;
  return trigger.refusal || `You cannot enter ${name} yet.`;
}

/** @param {Player} player @param {AreaTrigger} trigger */
export function applyTrigger(player, trigger) {
  const quest = content.quest(trigger.quest);
  if (quest && isAlive(player)) creditEvent(player, quest);
  const [destination] = trigger.destination;
  if (!destination) return;
  const { map, position, orientation } = destination;
  const text = refusal(player, trigger, map);
  if (text) player.send("SMSG_AREA_TRIGGER_MESSAGE", { text });
  else player.teleport({ map, x: position.x, y: position.y, z: position.z, orientation });
}
