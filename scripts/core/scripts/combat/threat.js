"use lean";
/** @import { Spell } from "realmsmith/content" */
/** @import { Hook, Player, Unit } from "realmsmith/host" */
/** @import { Hit } from "./damage.js" */
/** @import { Foe } from "./engagement.js" */
import { defineState, hook } from "realmsmith/host";
import { Class, Field, SpellSchool, UnitFlags } from "realmsmith/protocol";
import { control } from "../units/control.js";
import { isPlayer } from "../units/kinds.js";
import { modified, SCHOOLS } from "../units/modifiers.js";
import { isVulnerable } from "../units/reaction.js";
import { sheet } from "../units/stats.js";
import { engage, fight, findFoe, rivalsClashed } from "./engagement.js";
import { healed } from "./healing.js";
import { inMeleeRange } from "./reach.js";
import { joinRivalry } from "./rivalry.js";

/** How much more threat than the present victim's takes its place. */
const MELEE_MARGIN = 1.1;
const RANGED_MARGIN = 1.3;
const THREAT_PER_HEALING = 0.5;
const THREAT_PER_PALADIN_HEALING = 0.25;

/** By SpellSchool. */
export const THREAT = SCHOOLS.map((school) => /** @type {const} */ (`${school}Threat`));
export const CRITICAL_THREAT = SCHOOLS.map((school) => /** @type {const} */ (`${school}CriticalThreat`));

/** Whom a unit must attack, whatever the threat. */
export const taunt = defineState("taunt", {
  initial: { by: /** @type {Unit | null} */ (null), fixation: /** @type {Unit | null} */ (null) },
});

/** A spell is about to cause threat. Handlers may change the amount.
 * @type {Hook<{ source: Unit, spell: Spell, amount: number }>} */
export const scaleThreat = hook("threat.scale");

/** A player, or its minion, is about to take health from another.
 * @type {Hook<{ by: Player, victim: Player, amount: number }>} */
export const rivalWounded = hook("threat.rivalWounded");

/** Makes `unit` angrier with `source` by just this much, starting a fight if there is none.
 * @param {Unit} unit @param {Unit} source @param {number} amount */
export function addThreat(unit, source, amount) {
  let foe = findFoe(unit, source);
  if (!foe) {
    engage(source, unit);
    foe = unit.exists ? findFoe(unit, source) : null;
  } else if (foe.rivalUntil > 0) rivalsClashed.run({ attacker: source, target: unit });
  if (foe && amount !== 0) foe.threat = Math.max(0, foe.threat + amount);
}

/** @param {Foe} foe @param {number} percent */
export function changeThreatBy(foe, percent) {
  foe.threat *= Math.max(0, 1 + percent / 100);
}

/** What an amount of threat comes to with its source's stance, auras and talents.
 * @param {Unit} source @param {number} amount @param {Spell | null} spell */
export function threatCaused(source, amount, spell) {
  const scaled = amount * (sheet(source).modifiers.factor[THREAT[spell ? spell.school : SpellSchool.Physical]] ?? 1);
  if (!spell || scaled === 0) return scaled;
  const event = { source, spell, amount: scaled };
  scaleThreat.run(event);
  return event.amount;
}

/** Shares out the threat of helping a unit among its foes, which draws the helper into its fights.
 * @param {Unit} helper @param {Unit} helped @param {number} amount */
export function spreadThreat(helper, helped, amount) {
  const { foes } = fight(helped);
  for (const foe of foes) {
    if (!foe.unit.exists) continue;
    if (foe.rivalUntil > 0) joinRivalry(helper, foe);
    else addThreat(foe.unit, helper, amount / foes.length);
  }
}

/** With what an aura hides for as long as it lasts.
 * @param {Foe} foe */
function feltThreat({ unit, threat }) {
  return Math.max(0, modified(sheet(unit).modifiers, "totalThreat", threat));
}

/** The foes that a unit can attack, the greatest threat first.
 * @param {Unit} unit */
export function foesByThreat(unit) {
  const open = fight(unit).foes.filter((foe) => isVulnerable(unit, foe.unit));
  return open.sort((a, b) => feltThreat(b) - feltThreat(a));
}

/** A unit turns last to a foe whom a blow would free, who cannot be hurt, or whom it cannot get at.
 * @param {Unit} unit @param {Unit} foe */
function isLastResort(unit, foe) {
  const { feared, confused } = control(foe);
  if (feared || confused || sheet(foe).modifiers.flat.fragileControl) return true;
  return (foe.get(Field.unitFlags) & UnitFlags.Immune) !== 0 || (control(unit).rooted && !inMeleeRange(unit, foe));
}

/** @param {Unit} unit @param {Foe[]} ranked @param {Unit | null} current */
function holdOrSwitch(unit, ranked, current) {
  const held = ranked.find((foe) => foe.unit === current);
  if (!held) return ranked[0]?.unit ?? null;
  const toBeat = feltThreat(held);
  const rival = ranked.find(
    (foe) => feltThreat(foe) > toBeat * (inMeleeRange(unit, foe.unit) ? MELEE_MARGIN : RANGED_MARGIN),
  );
  return (rival ?? held).unit;
}

/** The foe that a unit should attack, or null if it can attack none.
 * @param {Unit} unit @param {Unit | null} current */
export function chooseVictim(unit, current) {
  const { foes } = fight(unit);
  if (foes.length === 1) return isVulnerable(unit, foes[0].unit) ? foes[0].unit : null;
  const ranked = foesByThreat(unit);
  const by = taunt(unit).fixation ?? taunt(unit).by;
  if (ranked.some((foe) => foe.unit === by)) return by;
  const preferred = ranked.filter((foe) => !isLastResort(unit, foe.unit));
  return holdOrSwitch(unit, preferred.length > 0 ? preferred : ranked, current);
}

/** @param {Hit} hit One on a creature. @param {Unit} attacker */
export function threatOfHit(hit, attacker) {
  const { amount, spell } = hit;
  let threat = spell ? amount * spell.threat.multiplier : amount;
  if (hit.outcome === "critical") threat = modified(sheet(attacker).modifiers, CRITICAL_THREAT[hit.school], threat);
  return threatCaused(attacker, threat, spell);
}

healed.add(({ healer, target, amount, spell }) => {
  if (!healer || fight(target).foes.length === 0) return;
  const rate = isPlayer(healer) && healer.class === Class.Paladin ? THREAT_PER_PALADIN_HEALING : THREAT_PER_HEALING;
  spreadThreat(healer, target, threatCaused(healer, amount * rate * (spell?.threat.multiplier ?? 1), spell));
});
