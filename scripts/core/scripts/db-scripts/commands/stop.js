import { content } from "realmsmith/host";
import { prolongWait } from "../../creatures/routine.js";
import { failEvent } from "../../quests/failure.js";
import { isCreature } from "../../units/kinds.js";
import { scriptCommand } from "../run.js";

scriptCommand("stop", (order) => {
  const { step, actor, player } = order;
  order.stopped = true;
  if (step.amount && isCreature(actor)) prolongWait(actor, step.amount);
  const quest = content.quest(step.quest);
  if (quest && player) failEvent(player, quest);
});
