// The state of one battle, and how clients are shown it.
/** @import { GameObject, Guid, Player, World } from "realmsmith/host" */
/** @import { Team } from "./gulch.js" */
import { ChatType, defineState, now } from "realmsmith";
import { BattleStage, BattleWinner } from "realmsmith/protocol";
import { enemyOf, GULCH, TEAMS } from "./gulch.js";

/** @typedef {{ at: "nowhere" | "stand" | "carrier" | "ground", object: GameObject | null, carrier: Player | null }} Flag */
/** @typedef {Record<"killingBlows" | "honorableKills" | "deaths" | "bonusHonor" | "captures" | "returns", number>} Score */

export const CAPTURES_TO_WIN = 3;
/** Clients count four dishonoured ranks before the first. */
const RANKS_BELOW = 4;
const LIMIT_KEY = 1601;
/** The client's numbers for each side. */
const CLIENT = {
  alliance: {
    captures: 1581,
    ownFlag: 1545,
    holdsFlag: 2339,
    chat: ChatType.BgSystemAlliance,
    winner: BattleWinner.Alliance,
  },
  horde: { captures: 1582, ownFlag: 1546, holdsFlag: 2338, chat: ChatType.BgSystemHorde, winner: BattleWinner.Horde },
};
const FLAG_VALUES = { nowhere: 0, stand: 0, carrier: 1, ground: -1 };

/** @returns {Flag} */
const noFlag = () => ({ at: "nowhere", object: null, carrier: null });

export const match = defineState("match", {
  initial: {
    stage: /** @type {"preparing" | "running" | "over"} */ ("preparing"),
    bracket: 0,
    openedAt: 0,
    winner: /** @type {Team | null} */ (null),
    captures: { alliance: 0, horde: 0 },
    flags: { alliance: noFlag(), horde: noFlag() },
    gates: /** @type {GameObject[]} */ ([]),
    /** Of those whom the realm has admitted, while they stay. */
    scores: /** @type {Record<Guid, Score>} */ ({}),
  },
});

/** Undefined for one who is not in a battle.
 * @param {Player} player @returns {Score | undefined} */
export function scoreOf(player) {
  return player.world.map === GULCH ? match(player.world).scores[player.guid] : undefined;
}

/** @param {World} world @param {Team} [team] */
export function fighters(world, team) {
  return world.players().filter((player) => scoreOf(player) && (!team || player.team === team));
}

/** @param {World} world @param {Team | null} team In whose colour. @param {string} text */
export function announce(world, team, text, sound = 0) {
  for (const player of world.players()) {
    player.send("SMSG_MESSAGECHAT", { type: team ? CLIENT[team].chat : ChatType.BgSystemNeutral, text });
    if (sound) player.send("SMSG_PLAY_SOUND", { sound });
  }
}

/** Shows the score and the flags at the top of the screen.
 * @param {World} world */
export function showStanding(world, players = world.players()) {
  const { captures, flags } = match(world);
  const states = TEAMS.flatMap((team) => [
    { key: CLIENT[team].captures, value: captures[team] },
    { key: CLIENT[team].ownFlag, value: FLAG_VALUES[flags[team].at] },
    { key: CLIENT[team].holdsFlag, value: flags[enemyOf(team)].carrier ? 2 : 1 },
  ]);
  states.push({ key: LIMIT_KEY, value: CAPTURES_TO_WIN });
  for (const player of players) for (const state of states) player.send("SMSG_UPDATE_WORLD_STATE", state);
}

/** @param {Player} player */
export function showStatus(player) {
  const { world } = player;
  const { bracket, openedAt } = match(world);
  player.send("SMSG_BATTLEFIELD_STATUS", {
    map: GULCH,
    bracket,
    battle: world.instance,
    stage: BattleStage.Fighting,
    closesIn: world.timeLeft("close") ?? 0,
    elapsed: now() - openedAt,
  });
}

/** @param {World} world @param {Player[]} readers */
export function showScores(world, readers) {
  const { winner, scores } = match(world);
  const rows = fighters(world).map((player) => {
    const { captures, returns, ...counts } = scores[player.guid];
    const rank = player.honorRank && player.honorRank + RANKS_BELOW;
    return { player, rank, ...counts, objectives: [captures, returns] };
  });
  const board = { ended: winner !== null, winner: winner ? CLIENT[winner].winner : 0, scores: rows };
  for (const reader of readers) reader.send("MSG_PVP_LOG_DATA", board);
}
