/** @import { Member, Player } from "realmsmith/host" */

/** A client that asks for more than this without waiting is ignored. */
const MOST_WAITING = 100;

/** @type {WeakMap<Player | Member, (() => unknown)[]>} */
const queues = new WeakMap();

/** Runs a request that waits for the database after the player's earlier ones. Clients send several at once, such as
 * to take a letter's money and delete it.
 * @param {Player | Member} player @param {() => unknown} errand */
export async function inTurn(player, errand) {
  const waiting = queues.get(player);
  if (waiting) {
    if (waiting.length < MOST_WAITING) waiting.push(errand);
    return;
  }
  const queue = [errand];
  queues.set(player, queue);
  try {
    while (queue.length > 0 && player.exists) await queue.shift()?.();
  } finally {
    queues.delete(player);
  }
}
