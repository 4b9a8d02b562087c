// There is no mail yet, so the letters that quests and scripts send wait with the character.
/** @import { Player } from "realmsmith/host" */
import { defineState, now } from "realmsmith/host";

/** `sender` is a creature's entry, or 0. */
export const owedLetters = defineState("owedLetters", {
  saved: true,
  initial: { list: /** @type {{ letter: number, sender: number, dueAt: number }[]} */ ([]) },
});

/** @param {Player} player @param {number} letter 0 is none. @param {number} sender @param {number} delay */
export function oweLetter(player, letter, sender, delay) {
  if (letter) owedLetters(player).list.push({ letter, sender, dueAt: now() + delay });
}
