/** @import { Place } from "realmsmith/host" */
import { defineState } from "realmsmith/host";

/** How far a character is along the way from death back to life. */
export const fate = defineState("fate", {
  saved: true,
  initial: {
    stage: /** @type {"alive" | "fallen" | "ghost"} */ ("alive"),
    corpse: /** @type {Required<Place> | null} */ (null),
    reclaimAt: 0,
  },
});
