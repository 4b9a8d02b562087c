// How fast a player may talk.
/** @import { Player } from "realmsmith/host" */
import { defineState, now } from "realmsmith/host";
import { SECOND } from "../lib/time.js";

/** So many lines may come at once, and then one in each interval. */
const ALLOWANCES = { spoken: { burst: 20, interval: SECOND }, addon: { burst: 100, interval: SECOND / 10 } };

/** When each allowance will be whole again. */
const talk = defineState("talk", { initial: { spoken: 0, addon: 0 } });

/** Counts a line, and says whether it is one too many. Staff have no limit.
 * @param {Player} player @param {keyof typeof ALLOWANCES} kind */
export function isFlooding(player, kind) {
  const { burst, interval } = ALLOWANCES[kind];
  const wholeAt = Math.max(talk(player)[kind], now()) + interval;
  if (wholeAt - now() > burst * interval) return player.access === "player";
  talk(player)[kind] = wholeAt;
  return false;
}
