// A deadly blow turns the priest into a spirit, who heals for free and dies when that ends.
import { AuraType, Class } from "realmsmith/protocol";
import { absorbHit } from "../../../combat/damage.js";
import { row } from "../../../lib/rows.js";
import { isPlayer } from "../../../units/kinds.js";
import { die } from "../../../units/life.js";
import { replenish } from "../../../units/power.js";
import { gatherModifiers, onTargetWith } from "../../../units/stats.js";
import { addAura } from "../../aura.js";
import { auraEnds } from "../../aura-hooks.js";
import { removeAurasAsInDeath } from "../../aura-lifetime.js";
import { auraRank, findAura } from "../../aura-readers.js";
import { interruptCast } from "../../cast.js";

const SPIRIT = 27827;
const talentRank = auraRank(20711);

gatherModifiers.add("player", ({ unit, modifiers }) => {
  if (isPlayer(unit) && unit.class === Class.Priest && talentRank(unit)) modifiers.flat.redemption = 1;
});

absorbHit.add(onTargetWith("redemption"), (hit) => {
  const { target } = hit;
  hit.next();
  if (hit.amount < target.health || findAura(target, SPIRIT)) return;
  hit.amount = 0;
  interruptCast(target);
  removeAurasAsInDeath(target);
  addAura(target, row("spell", SPIRIT));
  replenish(target);
});

auraEnds.add(AuraType.SpiritOfRedemption, ({ self }) => die(self, null));
