import { creditCast } from "../../../quests/credit.js";
import { playerBehind } from "../../../units/masters.js";
import { aiActions } from "../registry.js";

aiActions.add("castCredit", ({ self, action, target }) => {
  const player = playerBehind(target);
  if (player) creditCast(player, action.spell, action.creature, self);
});
