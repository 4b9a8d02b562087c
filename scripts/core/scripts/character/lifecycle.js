/** @import { Start } from "realmsmith/content" */
/** @import { Hook, Player } from "realmsmith/host" */
import { content, hook } from "realmsmith/host";

const STARTS_PER_RACE = 100;

/** A new character, in no world yet, gets what it starts with.
 * @type {Hook<{ player: Player, start: Start }>} */
export const outfitting = hook("player.outfitting");

/** A character enters a world: each system sets its fields from its saved state. Stats are derived afterwards.
 * @type {Hook<{ player: Player, first: boolean }>} */
export const restoring = hook("player.restoring");

/** A character has a new level and the stats that go with it.
 * @type {Hook<{ player: Player, from: number }>} */
export const levelChanged = hook("player.levelChanged");

/** The start data of a character's race and class, or null if they do not go together.
 * @param {Player} player */
export function startOf(player) {
  return content.start(player.race * STARTS_PER_RACE + player.class);
}
