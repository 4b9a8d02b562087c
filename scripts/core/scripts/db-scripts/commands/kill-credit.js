import { creditKill, partyAt } from "../../quests/credit.js";
import { isCreature } from "../../units/kinds.js";
import { scriptCommand } from "../run.js";

scriptCommand("killCredit", ({ step, actor, target, player }) => {
  const victim = [actor, target].find(isCreature) ?? null;
  const creature = step.creature || victim?.entry;
  if (!player || !creature) return;
  for (const member of step.party ? partyAt(player, victim ?? player) : [player]) creditKill(member, creature, victim);
});
