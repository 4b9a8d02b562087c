// A character who plays dead leaves its fights and is overlooked, unless a foe nearby sees through it.
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
import { AuraType } from "realmsmith/protocol";
import { fight, leaveCombat } from "../../combat/engagement.js";
import { aggroRadius, spotting } from "../../creatures/aggro.js";
import { chance } from "../../lib/random.js";
import { isCreature, isPlayer } from "../../units/kinds.js";
import { sheet } from "../../units/stats.js";
import { auraEnds, auraStarts, countsAs } from "../aura-hooks.js";
import { spellHitChance } from "../outcomes.js";

/** @param {Unit} actor @param {Unit} foe @param {Spell} spell */
function seesThrough(actor, foe, spell) {
  if (!foe.exists || !isCreature(foe) || foe.distanceTo(actor) > aggroRadius(foe, actor)) return false;
  return !chance(spellHitChance(actor, foe, spell));
}

countsAs(AuraType.FeignDeath, "feigning");

auraStarts.add(AuraType.FeignDeath, ({ self, detail: spell }) => {
  if (!isPlayer(self)) return self.stopMoving();
  if (fight(self).foes.some(({ unit }) => seesThrough(self, unit, spell))) self.send("SMSG_FEIGN_DEATH_RESISTED");
  else leaveCombat(self);
});

auraEnds.add(AuraType.FeignDeath, ({ self }) => self.resetSenses());

spotting.add((event) => {
  if (sheet(event.prey).modifiers.flat.feigning) event.radius = 0;
});
