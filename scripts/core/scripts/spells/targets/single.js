/** @import { Selection } from "../targeting.js" */
import { SpellTarget, targetType } from "../targeting.js";

/** @param {Selection} selection */
function addPicked({ cast, units }) {
  units.push(cast.target ?? cast.caster);
}

targetType(SpellTarget.Caster, {}, ({ cast, units }) => units.push(cast.caster));
targetType(SpellTarget.None, {}, addPicked);
targetType(SpellTarget.Any, { aim: "any" }, addPicked);
for (const type of [SpellTarget.Friend, SpellTarget.PartyMember, SpellTarget.RaidMember]) {
  targetType(type, { aim: "friend" }, addPicked);
}
