// The facts of the battleground, and what its worlds and the realm tell each other.
/** @import { Guid, Topic } from "realmsmith/host" */
import { topic } from "realmsmith";

/** @typedef {"alliance" | "horde"} Team */

export const GULCH = 489;
export const TEAM_SIZE = 10;
const LOWEST_LEVEL = 10;
const LEVELS_PER_BRACKET = 10;
const HIGHEST_BRACKET = 5;

/** @type {Team[]} */
export const TEAMS = ["alliance", "horde"];

export const SIDES = {
  alliance: {
    name: "Alliance",
    start: { map: GULCH, x: 1519.5, y: 1481.9, z: 352, orientation: 3.14 },
    stand: { map: GULCH, x: 1540.4, y: 1481.3, z: 351.8, orientation: 3.09 },
    graveyard: { map: GULCH, x: 1415.3, y: 1554.8, z: 343.2 },
    /** Names both the game object and the aura. */
    flag: "warsong:alliance_flag",
    exitTrigger: 3671,
    faction: 890,
  },
  horde: {
    name: "Horde",
    start: { map: GULCH, x: 933.3, y: 1433.7, z: 345.5, orientation: 0 },
    stand: { map: GULCH, x: 916, y: 1434.4, z: 345.4, orientation: 0.02 },
    graveyard: { map: GULCH, x: 1029.1, y: 1387.5, z: 340.8 },
    flag: "warsong:horde_flag",
    exitTrigger: 3669,
    faction: 889,
  },
};

/** @param {Team} team @returns {Team} */
export function enemyOf(team) {
  return team === "alliance" ? "horde" : "alliance";
}

/** From 0 for levels 10 to 19; negative for those who are too young.
 * @param {number} level */
export function bracketOf(level) {
  return Math.min(HIGHEST_BRACKET, Math.floor((level - LOWEST_LEVEL) / LEVELS_PER_BRACKET));
}

/** The first of these has asked to queue with the rest. @type {Topic<{ guids: Guid[] }>} */
export const enrolling = topic("enrolling");
/** @type {Topic<{ battle: number }>} */
export const summoned = topic("summoned");
/** @type {Topic<{ guid: Guid, battle: number }>} */
export const arrived = topic("arrived");
/** The realm's answer to an arrival; with no bracket, the player does not belong there.
 * @type {Topic<{ battle: number, bracket: number | null }>} */
export const admitted = topic("admitted");
/** @type {Topic<{ guid: Guid, battle: number }>} */
export const departed = topic("departed");
/** @type {Topic<{ battle: number }>} */
export const decided = topic("decided");
/** A client in a battle wants its status again. @type {Topic<{ battle: number }>} */
export const statusAsked = topic("statusAsked");
