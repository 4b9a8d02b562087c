import { CastFailure, TargetFlags } from "realmsmith/protocol";
import { gear } from "../../items/gear.js";
import { castCheck, castsWhere } from "../hooks.js";

// Of a spell that is aimed at an item, the class says what that item must be.
const NEEDING_GEAR = castsWhere(
  ({ spell, byPlayer, triggered }) =>
    byPlayer && !triggered && spell.equippedItemClass >= 0 && !(spell.targetFlags & TargetFlags.Item),
);

castCheck(({ caster, spell }) => {
  const worn = gear(caster).subclasses[spell.equippedItemClass] ?? 0;
  return worn & (spell.equippedItemSubclasses || worn) ? null : CastFailure.EquippedItemClass;
}, NEEDING_GEAR);
