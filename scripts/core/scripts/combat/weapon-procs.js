// The spells that a weapon, or an enchantment or a poison on it, casts when it hits.
/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Player, Unit } from "realmsmith/host" */
/** @import { WeaponProc } from "../items/gear.js" */
import { content, hook } from "realmsmith/host";
import { ItemClass } from "realmsmith/protocol";
import { weaponsInUse } from "../character/weapons.js";
import { spendEnchantCharge } from "../items/enchantments.js";
import { gear, WEAPON_SLOTS } from "../items/gear.js";
import { OWN } from "../items/slots.js";
import { chance } from "../lib/random.js";
import { Attribute, hasAttribute } from "../spells/attributes.js";
import { castProc } from "../spells/auras/trigger-spell.js";
import { castsWhere, impactFinished } from "../spells/hooks.js";
import { chancePerSwing, runAsProc } from "../spells/procs.js";
import { modifySpell, SpellMod } from "../spells/spell-modifiers.js";
import { traitsOf } from "../spells/traits.js";
import { isPlayer } from "../units/kinds.js";
import { isAlive } from "../units/life.js";
import { sheet } from "../units/stats.js";

/** For a proc whose rate no row gives. */
const USUAL_PER_MINUTE = 1;

/** @type {Hook<{ player: Player, target: Unit, spell: number }>} */
const weaponProcs = hook("proc.weapon");

weaponProcs.add(({ player, target, spell }) => castProc(player, spell, target));

/** A rate for each minute comes first. Then a weapon's own spell states its chance, and an enchantment that of its spell.
 * @param {WeaponProc} proc @param {Spell} spell @param {number} speed */
function baseChance(proc, spell, speed) {
  const perMinute = proc.perMinute || spell.proc.perMinute;
  const stated = proc.slot < 0 ? spell.proc.chance : proc.chance;
  return !perMinute && stated > 0 && stated <= 100 ? stated : chancePerSwing(perMinute || USUAL_PER_MINUTE, speed);
}

/** @param {Player} player @param {Unit} target @param {number} hand */
export function rollWeaponProcs(player, target, hand) {
  if (!gear(player).weapons[hand]?.procs.length) return;
  const weapon = weaponsInUse(player, sheet(player).modifiers)[hand];
  if (!weapon) return;
  for (const proc of weapon.procs) {
    const spell = content.spell(proc.spell);
    if (!spell || !target.exists || !isAlive(target) || !isAlive(player)) continue;
    if (!chance(modifySpell(player, spell, SpellMod.ProcChance, baseChance(proc, spell, weapon.speed)))) continue;
    const item = proc.slot >= 0 && player.itemAt(OWN, WEAPON_SLOTS[hand]);
    if (item) spendEnchantCharge(item, proc.slot);
    runAsProc(weaponProcs, { player, target, spell: spell.id });
  }
}

// An ability that ends the attack, such as Gouge, would be undone by a poison.
const WEAPON_ABILITIES = castsWhere(
  ({ spell, byPlayer }) =>
    byPlayer && spell.equippedItemClass === ItemClass.Weapon && !hasAttribute(spell, Attribute.StopsAttack),
);

impactFinished.add(WEAPON_ABILITIES, (event) => {
  const { caster, spell, fromProc } = event.cast;
  if (fromProc || !event.impact.harmful || !isPlayer(caster)) return;
  event.next();
  rollWeaponProcs(caster, event.impact.target, traitsOf(spell).hand);
});
