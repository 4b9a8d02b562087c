// A portal, a lightwell: it casts its spell on whoever uses it.
import { GameObjectType } from "realmsmith/protocol";
import { castFromObject } from "../casting.js";
import { objectUsed } from "../events.js";
import { spendCharge } from "../lifecycle.js";
import { isOfOwnersParty } from "../ownership.js";
import { objectTemplate } from "../template.js";

objectUsed.add(GameObjectType.SpellCaster, ({ self, player }) => {
  const { spell, partyOnly } = objectTemplate(self);
  if (partyOnly && !isOfOwnersParty(player, self)) return;
  castFromObject(self, spell, player);
  spendCharge(self);
});
