// The caster sees the bearer's damage, armour and resistances, as with Beast Lore.
import { AuraType } from "realmsmith/protocol";
import { isPlayer } from "../../units/kinds.js";
import { auraEnds, auraStarts, casterOf } from "../aura-hooks.js";

auraStarts.add(AuraType.Empathy, ({ self, aura }) => {
  const caster = casterOf(aura);
  if (isPlayer(caster)) self.showDetailsTo(caster, true);
});

auraEnds.add(AuraType.Empathy, ({ self, aura }) => {
  const caster = casterOf(aura);
  if (isPlayer(caster)) self.showDetailsTo(caster, false);
});
