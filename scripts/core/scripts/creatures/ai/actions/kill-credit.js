import { claimants } from "../../../combat/claims.js";
import { creditKill, partyAt } from "../../../quests/credit.js";
import { playerBehind } from "../../../units/masters.js";
import { aiActions } from "../registry.js";

aiActions.add("killCredit", ({ self, action, target }) => {
  const player = claimants(self)[0] ?? playerBehind(target);
  for (const member of player ? partyAt(player, self) : []) creditKill(member, action.creature, self);
});
