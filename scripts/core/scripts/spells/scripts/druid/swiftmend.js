// Uses up a Rejuvenation or a Regrowth, and heals at once for many of its ticks.
/** @import { Unit } from "realmsmith/host" */
import { CastFailure } from "realmsmith/protocol";
import { row } from "../../../lib/rows.js";
import { aurasOn, removeAura } from "../../aura.js";
import { timeLeftOf } from "../../aura-slots.js";
import { tickCoefficient } from "../../coefficients.js";
import { dealSpellHealing } from "../../effects/heal.js";
import { spellEvents } from "../../hooks.js";

const SWIFTMEND = 18562;
/** By the first rank. @type {Record<number, number>} */
const TICKS = { 774: 4, 8936: 6 };

/** The one that would end first.
 * @param {Unit} unit */
function findGrowth(unit) {
  const growths = aurasOn(unit).filter((aura) => aura.firstRank in TICKS);
  return growths.sort((a, b) => (timeLeftOf(unit, a) ?? 0) - (timeLeftOf(unit, b) ?? 0)).at(0);
}

spellEvents.onCheck.add(SWIFTMEND, (event) => {
  if (!findGrowth(event.target ?? event.self)) event.failure = CastFailure.TargetAuraState;
});

spellEvents.onEffect.add(SWIFTMEND, (event) => {
  const { target, cast, impact } = event;
  const growth = findGrowth(target);
  if (!growth) return;
  const { amount, period } = growth.effects[0];
  const ticks = TICKS[growth.firstRank];
  removeAura(target, growth, "spent");
  dealSpellHealing(cast, impact, amount * ticks, tickCoefficient(row("spell", growth.spell), period) * ticks);
  event.cancel();
});
