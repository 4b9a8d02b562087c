import { content } from "realmsmith/host";
import { creditEvent } from "../../../quests/credit.js";
import { playerBehind } from "../../../units/masters.js";
import { aiActions } from "../registry.js";

aiActions.add("questEvent", ({ action, target }) => {
  const player = playerBehind(target);
  const quest = content.quest(action.quest);
  if (player && quest) creditEvent(player, quest);
});
