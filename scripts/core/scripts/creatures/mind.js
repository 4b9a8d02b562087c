/** @import { Creature, Place, Point, Unit } from "realmsmith/host" */
import { defineState } from "realmsmith/host";

/** A time that does not come. */
export const NEVER = 2 ** 50;
export const UNSETTLED = -1;

/** What a creature is about. */
export const mind = defineState("mind", {
  initial: {
    mode: /** @type {"idle" | "fighting" | "returning" | "dead"} */ ("idle"),
    home: /** @type {Place} */ ({ x: 0, y: 0, z: 0 }),
    /** The kind that it appeared as, whose AI rules it keeps whatever it turns into. */
    bornAs: 0,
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
    /** When a stealthy step can next make it turn round. */
    waryAt: 0,
    /** Whether it goes after its victim, and whether it swings at it. */
    chases: true,
    swings: true,
    /** The distance from which it fights, or 0 for melee. */
    standOff: 0,
    /** The side of its victim that it stays on, as an angle; 0 is any. */
    side: 0,
    /** The range of its main spell, for as long as it can cast that. */
    castsFrom: 0,
    /** How far off its victim was when it last had no need to move. While that holds, nobody has moved. */
    settledAt: UNSETTLED,
    /** No hit takes its health below this. */
    healthFloor: 0,
    /** Whether a script listens to its blows, and the load that this was asked of. */
    hearsBlows: false,
    scriptsOf: /** @type {object | null} */ (null),
    /** It is answering a call for help. */
    helping: false,
    /** 0 unless it is fleeing. */
    fleesUntil: 0,
    /** Where the fight found it, and where it goes back to. */
    anchor: /** @type {Place} */ ({ x: 0, y: 0, z: 0 }),
    fightBeganAt: 0,
    provokedAt: 0,
    /** Since when it has found no way to its victim, or 0. */
    cutOffAt: 0,
    chaseSpeed: 0,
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

/** Has a creature look at its fight afresh with its next thought.
 * @param {Unit} creature */
export function unsettle(creature) {
  mind(creature).settledAt = UNSETTLED;
  creature.doze("think", null);
}
