import { AuraType } from "realmsmith/protocol";
import { addThreat, taunt } from "../../combat/threat.js";
import { turnOn } from "../../creatures/fighting.js";
import { heedsTaunts } from "../../creatures/template.js";
import { aurasOn } from "../aura.js";
import { auraRemoved, auraStarts, casterOf } from "../aura-hooks.js";

auraStarts.add(AuraType.ModTaunt, ({ self, aura }) => {
  const caster = casterOf(aura);
  if (!caster || !heedsTaunts(self)) return;
  taunt(self).by = caster;
  addThreat(self, caster, 0);
  turnOn(self, caster);
});

auraRemoved.add(({ unit }) => {
  if (!heedsTaunts(unit) || !taunt(unit).by) return;
  const latest = aurasOn(unit).findLast(({ effects }) => effects.some(({ type }) => type === AuraType.ModTaunt));
  taunt(unit).by = latest?.caster ?? null;
});
