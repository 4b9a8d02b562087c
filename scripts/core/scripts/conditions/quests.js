import { row } from "../lib/rows.js";
import { findEntry, hasDone, isComplete } from "../quests/log.js";
import { refusalToTake } from "../quests/requirements.js";
import { playerTest } from "./check.js";

playerTest("questAvailable", (player, { quest }) => refusalToTake(player, row("quest", quest)) === null);
playerTest("questBegun", (player, { quest }) => hasDone(player, quest) || findEntry(player, quest) !== null);
playerTest("questTaken", (player, { quest }) => findEntry(player, quest) !== null);
playerTest(
  "questActive",
  (player, { quest }) => findEntry(player, quest) !== null && !isComplete(player, row("quest", quest)),
);
playerTest("questComplete", (player, { quest }) => isComplete(player, row("quest", quest)));
playerTest("questRewarded", (player, { quest }) => hasDone(player, quest));
