/** @import { Unit } from "realmsmith/host" */
import { AuraType, SpellSchool } from "realmsmith/protocol";
import { row } from "../../../lib/rows.js";
import { control } from "../../../units/control.js";
import { Family } from "../../attributes.js";
import { aurasOn } from "../../aura.js";
import { hasType } from "../../aura-hooks.js";
import { auraRank } from "../../aura-readers.js";
import { critChancing } from "../../outcomes.js";

const CRIT_PER_RANK = 10;
const shatterRank = auraRank(11170);

/** @param {Unit} unit */
function isFrozen(unit) {
  return aurasOn(unit).some(
    (aura) =>
      aura.harmful &&
      (hasType(aura, AuraType.ModRoot) || hasType(aura, AuraType.ModStun)) &&
      row("spell", aura.spell).school === SpellSchool.Frost,
  );
}

critChancing.add(Family.Mage, (event) => {
  if (control(event.target).rooted && isFrozen(event.target)) event.chance += CRIT_PER_RANK * shatterRank(event.caster);
});
