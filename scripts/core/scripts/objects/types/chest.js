// What is in a chest is for loot/chests.js.

import { content } from "realmsmith/host";
import { GameObjectType } from "realmsmith/protocol";
import { engage, inCombat } from "../../combat/engagement.js";
import { isCreature } from "../../units/kinds.js";
import { canAttack } from "../../units/reaction.js";
import { objectUsed } from "../events.js";
import { objectTemplate } from "../template.js";

const GUARDED_WITHIN = 10;

// Those whose chest it is attack the thief. A vein or a herb is nobody's.
objectUsed.add(GameObjectType.Chest, ({ self, player }) => {
  const { faction, uses } = objectTemplate(self);
  const owners = content.factionTemplate(faction)?.faction;
  if (!owners || uses.max > 0) return;
  for (const unit of self.world.unitsNear(self, GUARDED_WITHIN)) {
    if (!isCreature(unit) || inCombat(unit) || content.factionTemplate(unit.faction)?.faction !== owners) continue;
    if (canAttack(unit, player) && self.world.canSee(unit, player)) engage(unit, player);
  }
});
