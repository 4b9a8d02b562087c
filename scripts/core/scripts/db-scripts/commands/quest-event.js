import { content } from "realmsmith/host";
import { creditGroupEvent } from "../../quests/credit.js";
import { failQuest } from "../../quests/failure.js";
import { isUnit } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { scriptCommand } from "../run.js";

scriptCommand("questEvent", ({ step, actor, target, player }) => {
  const quest = content.quest(step.quest);
  if (!player || !quest) return;
  const other = (player === actor ? target : actor) ?? player;
  const lost = (isUnit(other) && !isAlive(other)) || (step.radius > 0 && player.distanceTo(other) > step.radius);
  if (lost) failQuest(player, quest);
  else creditGroupEvent(player, quest, other);
});
