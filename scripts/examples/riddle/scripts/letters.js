// Letters are items, so the ledger keeps count of them.
import { command, gameObject, pick } from "realmsmith";

/** @import { Entity, Player } from "realmsmith/host" */

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const COMMON = [..."AEINORST"];
const NEARBY = 15;

/** @param {string} letter */
export const itemOf = (letter) => `riddle:${letter.toLowerCase()}`;

/** The others near an envoy who have switched something on.
 * @param {Entity} envoy @param {Player} player @param {"lends" | "tagsAlong"} consent */
export function willingNear(envoy, player, consent) {
  return envoy.world.playersNear(envoy, NEARBY).filter((other) => other !== player && other.state[consent]);
}

/** The letters that a player can offer, each with who has it. The player's own come before borrowed ones.
 * @param {Entity} envoy @param {Player} player */
export function lettersAtHand(envoy, player) {
  const owners = [player, ...willingNear(envoy, player, "lends")];
  return ALPHABET.flatMap((letter) => {
    const owner = owners.find((each) => each.countItem(itemOf(letter)) > 0);
    return owner ? [{ letter, owner }] : [];
  });
}

gameObject("riddle:cache", {
  onUse({ self, player, cancel }) {
    cancel();
    if (player.giveItem(itemOf(pick([...ALPHABET, ...COMMON, ...COMMON])))) self.despawn();
  },
});

command("lend", {
  access: "player",
  help: "Lets players near you offer your letters, or ends that.",
  run({ player, state }) {
    state.lends = !state.lends;
    player.notify(state.lends ? "Players near you may now offer your letters." : "Your letters are your own again.");
  },
});
