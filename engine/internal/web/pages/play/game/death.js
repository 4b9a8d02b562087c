// Where the character's body lies, and when it can be taken up again.
/** @import { Point } from "./geometry.js" */
import { on, send } from "../net/connection.js";
import { when, world } from "./world.js";

export const death = { corpse: /** @type {Point | null} */ (null), reclaimAt: 0 };

let hasAsked = false;

when("cleared", () => {
  hasAsked = false;
});

on("SMSG_UPDATE_OBJECT", () => {
  if (world.self.isGhost && !hasAsked) send("MSG_CORPSE_QUERY");
  hasAsked = world.self.isGhost;
  if (!hasAsked) death.corpse = null;
});

on("MSG_CORPSE_QUERY", ({ map, position }) => {
  death.corpse = map === world.map ? position : null;
});

on("SMSG_CORPSE_RECLAIM_DELAY", ({ milliseconds }) => {
  death.reclaimAt = performance.now() + milliseconds;
});
