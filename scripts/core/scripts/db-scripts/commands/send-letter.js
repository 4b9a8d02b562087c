import { oweLetter } from "../../quests/letters.js";
import { isCreature } from "../../units/kinds.js";
import { scriptCommand } from "../run.js";

scriptCommand("sendLetter", ({ step, actor, player }) => {
  if (player) oweLetter(player, step.letter, step.creature || (isCreature(actor) ? actor.entry : 0), step.duration);
});
