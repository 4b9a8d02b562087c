import { command, content } from "realmsmith";
import { willingNear } from "./letters.js";

/** @import { Creature, Player } from "realmsmith/host" */

export const FARE = 120;
const ROUTE = ["riddle:alderfold", "riddle:goldshire"];

/** Sends a player to the other envoy, with all who tag along and can pay their share.
 * @param {Creature} envoy @param {Player} player */
export function travel(envoy, player) {
  const destination = ROUTE.map((name) => content.spawn(name)).find((spawn) => spawn?.id !== envoy.spawnId);
  if (!destination) return;
  const companions = willingNear(envoy, player, "tagsAlong").sort((a, b) => b.money - a.money);
  const share = () => Math.floor(FARE / (companions.length + 1));
  // Each who drops out raises the share of the rest, so the poorest is asked again.
  while (companions.length > 0 && companions[companions.length - 1].money < share()) companions.pop();
  if (!player.giveMoney(share() * companions.length - FARE)) return envoy.whisper("You cannot pay your share.", player);
  const paying = companions.filter((companion) => companion.giveMoney(-share()));
  for (const traveller of [player, ...paying]) traveller.teleport({ ...destination.position, map: destination.map });
}

command("tagalong", {
  access: "player",
  help: "Shares the fare and the journey of whoever travels from an envoy near you, or ends that.",
  run({ player, state }) {
    state.tagsAlong = !state.tagsAlong;
    player.notify(state.tagsAlong ? "You will travel with others, and share their fare." : "You will travel alone.");
  },
});
