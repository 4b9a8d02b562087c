// What captures and victory earn, and the end of a battle.
/** @import { World } from "realmsmith/host" */
/** @import { Team } from "./gulch.js" */
import { content, MINUTE } from "realmsmith";
import { decided, SIDES } from "./gulch.js";
import { announce, fighters, match, showScores, showStatus } from "./match.js";

/** By bracket. */
const CAPTURE_HONOR = [48, 82, 136, 226, 378, 396];
const VICTORY_HONOR = [24, 41, 68, 113, 189, 198];
const CAPTURE_REPUTATION = 35;
const MARKS = { winner: 3, loser: 1 };
const IMPORTED_MARK = 20558;
const CLOSING_TIME = 2 * MINUTE;

export const MARK = content.item(IMPORTED_MARK) ? IMPORTED_MARK : "warsong:mark";

/** @param {World} world @param {Team} team @param {number[]} byBracket */
function honorTeam(world, team, byBracket) {
  const { bracket, scores } = match(world);
  for (const player of fighters(world, team)) {
    player.giveHonor(byBracket[bracket]);
    scores[player.guid].bonusHonor += byBracket[bracket];
  }
}

/** @param {World} world @param {Team} team */
export function rewardCapture(world, team) {
  honorTeam(world, team, CAPTURE_HONOR);
  const { faction } = SIDES[team];
  if (!content.faction(faction)) return;
  for (const player of fighters(world, team)) player.giveReputation(faction, CAPTURE_REPUTATION);
}

/** @param {World} world @param {Team} winner */
export function declareWinner(world, winner) {
  Object.assign(match(world), { stage: "over", winner });
  decided.toRealm({ battle: world.instance });
  world.after("close", CLOSING_TIME);
  announce(world, winner, `The ${SIDES[winner].name} wins!`);
  honorTeam(world, winner, VICTORY_HONOR);
  for (const player of fighters(world)) {
    player.revive();
    player.giveItem(MARK, player.team === winner ? MARKS.winner : MARKS.loser);
    showStatus(player);
  }
  showScores(world, fighters(world));
}
