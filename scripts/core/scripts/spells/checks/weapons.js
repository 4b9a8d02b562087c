// A blow or a shot needs the right weapon in the hand that makes it, unbroken and not taken away.
import { CastFailure, ItemClass } from "realmsmith/protocol";
import { weaponsInUse } from "../../character/weapons.js";
import { fitsWeapon, gear } from "../../items/gear.js";
import { control } from "../../units/control.js";
import { isPlayer } from "../../units/kinds.js";
import { Hand, sheet } from "../../units/stats.js";
import { castCheck, castsWhere } from "../hooks.js";
import { traitsOf } from "../traits.js";

const WITH_WEAPONS = castsWhere(({ spell, triggered }) => {
  const { hand, martial } = traitsOf(spell);
  return !triggered && spell.equippedItemClass === ItemClass.Weapon && (martial || hand === Hand.Ranged);
});

castCheck(({ caster, spell, target }) => {
  if (!target) return null;
  const { hand } = traitsOf(spell);
  if (!isPlayer(caster)) return hand === Hand.Main && control(caster).disarmed ? CastFailure.EquippedItemClass : null;
  const held = { subclasses: gear(caster).subclasses, weapons: weaponsInUse(caster, sheet(caster).modifiers) };
  return fitsWeapon(spell, held, hand) ? null : CastFailure.EquippedItemClass;
}, WITH_WEAPONS);
