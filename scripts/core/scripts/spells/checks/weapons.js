// A blow or a shot needs the right weapon in the hand that makes it, unbroken and not taken away.
import { CastFailure, ItemClass } from "realmsmith/protocol";
import { weaponsInUse } from "../../character/weapons.js";
import { fitsWeapon, gear } from "../../items/gear.js";
import { control } from "../../units/control.js";
import { isPlayer } from "../../units/kinds.js";
import { Hand, sheet } from "../../units/stats.js";
import { castCheck } from "../hooks.js";
import { traitsOf } from "../traits.js";

castCheck(({ caster, spell, triggered, target }) => {
  if (triggered || !target || spell.equippedItemClass !== ItemClass.Weapon) return null;
  const { hand, martial } = traitsOf(spell);
  if (!martial && hand !== Hand.Ranged) return null;
  if (!isPlayer(caster)) return hand === Hand.Main && control(caster).disarmed ? CastFailure.EquippedItemClass : null;
  const held = { ...gear(caster), weapons: weaponsInUse(caster, sheet(caster).modifiers) };
  return fitsWeapon(spell, held, hand) ? null : CastFailure.EquippedItemClass;
});
