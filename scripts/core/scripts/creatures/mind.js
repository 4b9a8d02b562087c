/** @import { Creature, Place, Point } from "realmsmith/host" */
import { defineState } from "realmsmith/host";

/** What a creature is about. */
export const mind = defineState("mind", {
  initial: {
    mode: /** @type {"idle" | "fighting" | "returning" | "dead"} */ ("idle"),
    home: /** @type {Place} */ ({ x: 0, y: 0, z: 0 }),
    /** It never fights back. */
    passive: false,
    /** The reasons why something else is steering it; see takeOver. */
    takeovers: /** @type {string[]} */ ([]),
    /** A script has taken it from its stroll or patrol. */
    held: false,
    /** A script is moving it until then, and it does not chase. */
    errandEndsAt: 0,
    nextWaypoint: 0,
    /** What a script has put in place of its spawn's stroll or patrol. */
    routine: /** @type {{ patrols: boolean, escorts: boolean, radius: number, centre: Point } | null} */ (null),
    patrolPaused: false,
    /** It runs its routine. */
    runs: false,
    /** When it next looks for rivals. */
    looksAt: 0,
    /** Whether it goes after its victim, and whether it swings at it. */
    chases: true,
    swings: true,
    /** The distance from which it fights, or 0 for melee. */
    standOff: 0,
    /** The keys of the `thinking` handlers that have a part in this fight. */
    tactics: /** @type {string[]} */ ([]),
    /** It is answering a call for help. */
    helping: false,
    /** 0 unless it is fleeing. */
    fleesUntil: 0,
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

/** Whether a creature is out of a fight and its own master.
 * @param {Creature} creature */
export function isAtLeisure(creature) {
  const { mode, takeovers } = mind(creature);
  return mode === "idle" && takeovers.length === 0;
}
