// A spell's weapon effects make one blow together: (weapon + bonuses) * percentage.
/** @import { Impact } from "../hooks.js" */
import { SpellEffect, SpellSchool } from "realmsmith/protocol";
import { between } from "../../lib/random.js";
import { attackPowerDamage, Hand, sheet } from "../../units/stats.js";
import { castsWhere, effects, impactFinished } from "../hooks.js";
import { deliverSpellHit, newSpellHit } from "../spell-hit.js";
import { traitsOf } from "../traits.js";

const BONUSES = [SpellEffect.WeaponDamage, SpellEffect.WeaponDamageNoSchool, SpellEffect.NormalizedWeaponDmg];
const BLOWS = castsWhere(({ spell }) =>
  spell.effects.some(({ type }) => BONUSES.includes(type) || type === SpellEffect.WeaponPercentDamage),
);

/** @param {Impact} impact */
function strikeOf(impact) {
  impact.strike ??= { bonus: 0, share: 1, normalized: false };
  return impact.strike;
}

for (const type of BONUSES) {
  effects.add(type, ({ impact, amount }) => {
    strikeOf(impact).bonus += amount;
    strikeOf(impact).normalized ||= type === SpellEffect.NormalizedWeaponDmg;
  });
}

effects.add(SpellEffect.WeaponPercentDamage, ({ impact, amount }) => {
  strikeOf(impact).share *= amount / 100;
});

impactFinished.add(BLOWS, ({ cast, impact }) => {
  const { strike } = impact;
  if (!strike) return;
  const { hand } = traitsOf(cast.spell);
  const { weapons } = sheet(cast.caster);
  const weapon = weapons[hand] ?? weapons[Hand.Main];
  if (!weapon) return;
  const adjustment = strike.normalized ? attackPowerDamage(weapon.attackPower, weapon.normalSpeed - weapon.speed) : 0;
  const amount = (between(weapon.min, weapon.max) + adjustment + strike.bonus) * strike.share;
  const hit = newSpellHit(cast, impact, amount, strike.share);
  hit.withWeapon = true;
  // A wand shoots in its own school.
  if (hand === Hand.Ranged && hit.school === SpellSchool.Physical) hit.school = weapon.school;
  deliverSpellHit(impact, hit);
});
