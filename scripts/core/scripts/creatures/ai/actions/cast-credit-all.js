import { fight } from "../../../combat/engagement.js";
import { creditCast } from "../../../quests/credit.js";
import { isPlayer } from "../../../units/kinds.js";
import { aiActions } from "../registry.js";

aiActions.add("castCreditAll", ({ self, action }) => {
  for (const { unit } of fight(self).foes) {
    if (unit.exists && isPlayer(unit)) creditCast(unit, action.spell, action.creature, self);
  }
});
