/** @import { Place } from "realmsmith/host" */
import { defineState } from "realmsmith/host";

/** How far a character is along the way from death back to life. */
export const fate = defineState("fate", {
  saved: true,
  initial: {
    stage: /** @type {"alive" | "fallen" | "ghost"} */ ("alive"),
    corpse: /** @type {Required<Place> | null} */ (null),
    /** That the corpse lies in. */
    zone: 0,
    /** Counted from the release. */
    reclaimDelay: 0,
    reclaimAt: 0,
    /** Each death puts this further off, and the further it is, the longer a ghost waits for its body. */
    restedAt: 0,
  },
});
