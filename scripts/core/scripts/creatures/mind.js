/** @import { Place, Point } from "realmsmith/host" */
import { defineState } from "realmsmith/host";

/** What a creature is about. */
export const mind = defineState("mind", {
  initial: {
    mode: /** @type {"idle" | "fighting" | "returning" | "dead"} */ ("idle"),
    home: /** @type {Place} */ ({ x: 0, y: 0, z: 0 }),
    /** It never fights back. */
    passive: false,
    /** A script has taken it from its stroll or patrol. */
    held: false,
    /** A script is moving it until then, and it does not chase. */
    errandEndsAt: 0,
    nextWaypoint: 0,
    /** Where the fight found it, and where it goes back to. */
    anchor: /** @type {Place} */ ({ x: 0, y: 0, z: 0 }),
    fightBeganAt: 0,
    provokedAt: 0,
    /** It found no way to its victim. */
    cutOff: false,
    /** Where its victim stood when it last set out after it. */
    chasedTo: /** @type {Point | null} */ (null),
  },
});
