import { SpellEffect } from "realmsmith/protocol";
import { findFoe } from "../../combat/engagement.js";
import { addThreat, changeThreatBy, threatCaused } from "../../combat/threat.js";
import { effects } from "../hooks.js";

effects.add(SpellEffect.Threat, ({ self, target, spell, amount }) => {
  addThreat(target, self, threatCaused(self, amount, spell));
});

effects.add(SpellEffect.ModifyThreatPercent, ({ self, target, amount }) => {
  const foe = findFoe(target, self);
  if (foe) changeThreatBy(foe, amount);
});
