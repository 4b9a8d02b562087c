import { content } from "realmsmith/host";
import { creditGroupEvent } from "../../../quests/credit.js";
import { playerBehind } from "../../../units/masters.js";
import { aiActions } from "../registry.js";

aiActions.add("partyQuestEvent", ({ self, action, invoker }) => {
  const player = playerBehind(invoker);
  const quest = content.quest(action.quest);
  if (player && quest) creditGroupEvent(player, quest, self);
});
