// What a swing, a spell, a tick and a kill count as for the auras that proc.
"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Unit } from "realmsmith/host" */
/** @import { Hit } from "../combat/damage.js" */
/** @import { Cast, Impact } from "./hooks.js" */
/** @import { Occasion } from "./procs.js" */
import { SpellSchool } from "realmsmith/protocol";
import { greyLevel } from "../character/kill-experience.js";
import { isAvoided } from "../combat/damage.js";
import { healed } from "../combat/healing.js";
import { died } from "../units/life.js";
import { Hand } from "../units/stats.js";
import { Attribute, DefenseType, Family, hasAttribute } from "./attributes.js";
import { impactArrived, impactFinished } from "./hooks.js";
import { offerProcs, ProcFlag, procFlagsOf } from "./procs.js";
import { includesSpell } from "./spell-modifiers.js";
import { traitsOf } from "./traits.js";

const TRAP_SPELLS = { family: Family.Hunter, low: 0x1c, high: 0 };

/** @typedef {Pick<Occasion, "spell" | "school"> & Partial<Occasion>} Happening */

/** @param {Unit | null} unit @param {number} flags @param {Unit | null} other @param {boolean} taken @param {Happening} what */
function offer(unit, flags, other, taken, what) {
  if (!unit || !(procFlagsOf(unit) & flags)) return;
  offerProcs(unit, flags, {
    other: other?.exists ? other : null,
    taken,
    spell: what.spell,
    school: what.school,
    outcome: what.outcome ?? "hit",
    amount: what.amount ?? 0,
    absorbed: what.absorbed ?? 0,
    hand: what.hand ?? Hand.Main,
    healingTick: what.healingTick ?? false,
    fromProc: what.fromProc ?? false,
  });
}

/** Lets a trap that is still at work count as sprung once more.
 * @param {Unit | null} owner @param {Unit} prey @param {Spell} spell */
export function offerTrap(owner, prey, spell) {
  offer(owner, ProcFlag.Trap, prey, false, { spell, school: spell.school });
}

/** @param {number} dealt The "deal" flags. @param {boolean} hurt */
function takenFlags(dealt, hurt) {
  return (dealt << 1) | (hurt ? ProcFlag.TakeDamage : 0);
}

/** @param {Cast} cast @param {Impact} impact */
function dealtFlags({ spell }, { harmful }) {
  if (hasAttribute(spell, Attribute.AutoRepeat)) return ProcFlag.DealShot;
  if (!harmful) return traitsOf(spell).heals ? ProcFlag.DealHelpfulSpell : ProcFlag.DealHelpfulAbility;
  if (spell.defenseType === DefenseType.Ranged) return ProcFlag.DealRangedAbility;
  if (spell.defenseType === DefenseType.Melee) {
    return ProcFlag.DealMeleeAbility | (hasAttribute(spell, Attribute.NextSwing) ? ProcFlag.DealSwing : 0);
  }
  if (hasAttribute(spell, Attribute.CountsAsPeriodic)) return ProcFlag.DealPeriodic;
  return spell.defenseType === DefenseType.Magic ? ProcFlag.DealHarmfulSpell : ProcFlag.DealHarmfulAbility;
}

/** @param {Cast} cast @param {Impact} impact */
function offerImpact(cast, impact) {
  const { caster, spell } = cast;
  const { target, outcome, harmful } = impact;
  if (!(procFlagsOf(caster) | procFlagsOf(target)) || (cast.item && !harmful)) return;
  const { amount = 0, absorbed = 0 } = impact.result ?? {};
  const fromProc = cast.fromProc && !hasAttribute(spell, Attribute.NotAProc);
  const what = { spell, school: spell.school, outcome, amount, absorbed, hand: traitsOf(spell).hand, fromProc };
  const dealt = dealtFlags(cast, impact);
  const sprung = includesSpell(TRAP_SPELLS, spell) && !isAvoided(outcome) ? ProcFlag.Trap : 0;
  if (!hasAttribute(spell, Attribute.NoCasterProcs)) offer(caster, dealt | sprung, target, false, what);
  if (!hasAttribute(spell, Attribute.NoTargetProcs))
    offer(target, takenFlags(dealt, harmful && amount > 0), caster, true, what);
}

/** @param {Hit} hit A swing or a tick. */
export function offerHit(hit) {
  const { attacker, target } = hit;
  const dealt = hit.kind === "swing" ? ProcFlag.DealSwing : ProcFlag.DealPeriodic;
  if (procFlagsOf(attacker) & dealt) offer(attacker, dealt, target, false, hit);
  if (procFlagsOf(target)) offer(target, takenFlags(dealt, hit.amount > 0), attacker, true, hit);
}

healed.add(({ healer, target, spell, amount, periodic }) => {
  if (!periodic || !spell) return;
  const what = { spell, school: spell.school, amount, healingTick: true };
  offer(healer, ProcFlag.DealPeriodic, target, false, what);
  offer(target, ProcFlag.TakePeriodic, healer, true, what);
});

impactArrived.add(({ cast, impact }) => {
  if (isAvoided(impact.outcome)) offerImpact(cast, impact);
  else impact.result = { amount: 0, absorbed: 0 };
});

// After the rest, which deals a weapon's damage and spends combo points.
impactFinished.add((event) => {
  if (!event.impact.result) return;
  event.next();
  offerImpact(event.cast, event.impact);
});

died.add(({ unit, killer }) => {
  if (!killer?.exists || unit.level <= greyLevel(killer.level)) return;
  offer(killer, ProcFlag.Kill, unit, false, { spell: null, school: SpellSchool.Physical });
});
