import { AuraType, Mechanic } from "realmsmith/protocol";
import { row } from "../../lib/rows.js";
import { addAura } from "../aura.js";
import { impactFinished, withAura } from "../hooks.js";

const RECENTLY_BANDAGED = 11196;

impactFinished.add(withAura(AuraType.PeriodicHeal), ({ cast: { caster, spell }, impact }) => {
  if (spell.mechanic === Mechanic.Bandage) addAura(impact.target, row("spell", RECENTLY_BANDAGED), { caster });
});
