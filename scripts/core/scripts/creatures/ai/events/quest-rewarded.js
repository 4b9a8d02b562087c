import { questEvents } from "../../../quests/log.js";
import { isCreature } from "../../../units/kinds.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("questRewarded", { test: (_, rule, { detail: quest }) => rule.quest === quest.id });

questEvents.onReward.add(({ player, quest, giver }) => {
  if (isCreature(giver)) raise(giver, "questRewarded", { invoker: player, detail: quest });
});
