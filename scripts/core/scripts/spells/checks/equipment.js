import { CastFailure, TargetFlags } from "realmsmith/protocol";
import { gear } from "../../items/gear.js";
import { isPlayer } from "../../units/kinds.js";
import { castCheck } from "../hooks.js";

castCheck(({ caster, spell, triggered }) => {
  if (triggered || !isPlayer(caster) || spell.equippedItemClass < 0) return null;
  // Then it says what the item that it is aimed at must be.
  if (spell.targetFlags & TargetFlags.Item) return null;
  const worn = gear(caster).subclasses[spell.equippedItemClass] ?? 0;
  return worn & (spell.equippedItemSubclasses || worn) ? null : CastFailure.EquippedItemClass;
});
