// What every shot and throw shares: its ammunition, and the pace of the ranged weapon.
/** @import { Spell } from "realmsmith/content" */
import { defineState, now } from "realmsmith/host";
import { CastFailure } from "realmsmith/protocol";
import { checkAmmunition, missileOf, spendAmmunition } from "../items/ammunition.js";
import { Attribute, hasAttribute } from "../spells/attributes.js";
import { castCheck, castPreparing, castReleased, castsWhere } from "../spells/hooks.js";
import { traitsOf } from "../spells/traits.js";
import { isPlayer } from "../units/kinds.js";
import { Hand, sheet } from "../units/stats.js";

export const reloading = defineState("reloading", { initial: { until: 0 } });

/** @param {Spell} spell */
function isShot(spell) {
  return hasAttribute(spell, Attribute.UsesRangedWeapon) && traitsOf(spell).hand === Hand.Ranged;
}

/** A hunter's special shots go between the ordinary ones, and do not delay them.
 * @param {Spell} spell */
function keepsPace(spell) {
  return !hasAttribute(spell, Attribute.KeepsSwingTimer);
}

const SHOTS = castsWhere(({ spell }) => isShot(spell));
const PLAYERS_SHOTS = castsWhere(({ spell, byPlayer, triggered }) => byPlayer && !triggered && isShot(spell));

castPreparing.add(SHOTS, ({ cast }) => {
  const missile = missileOf(cast.caster);
  if (missile) cast.ammo = { display: missile.display, inventoryType: missile.inventoryType };
});

castCheck(({ caster, spell, castTime, begun }) => {
  if (!isPlayer(caster)) return null;
  const paced = !begun && keepsPace(spell) && !hasAttribute(spell, Attribute.AutoRepeat);
  return paced && now() + castTime < reloading(caster).until ? CastFailure.NotReady : checkAmmunition(caster);
}, PLAYERS_SHOTS);

castReleased.add(PLAYERS_SHOTS, ({ cast: { caster, spell } }) => {
  if (!isPlayer(caster)) return;
  if (keepsPace(spell)) reloading(caster).until = now() + (sheet(caster).weapons[Hand.Ranged]?.interval ?? 0);
  spendAmmunition(caster);
});
