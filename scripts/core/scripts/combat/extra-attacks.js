// Swings that a spell grants. They follow at once, and cannot earn more of their own.
/** @import { Unit } from "realmsmith/host" */
import { defineState } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { sessionTimers } from "../lib/timers.js";
import { effects } from "../spells/hooks.js";
import { control } from "../units/control.js";
import { isAlive } from "../units/life.js";
import { Hand, sheet } from "../units/stats.js";
import { canHarm } from "./engagement.js";
import { melee, rescheduleSwing, strike, swinging } from "./melee.js";
import { inMeleeRange } from "./reach.js";

const extra = defineState("extraAttacks", { initial: { owed: 0, underWay: false } });

/** @param {Unit} attacker */
function victimInReach(attacker) {
  const { victim } = melee(attacker);
  const able = victim && isAlive(attacker) && !control(attacker).stunned && canHarm(attacker, victim);
  return able && inMeleeRange(attacker, victim) ? victim : null;
}

effects.add(SpellEffect.AddExtraAttacks, ({ self: caster, target, spell, effect, amount }) => {
  const state = extra(target);
  if (state.underWay || amount <= 0) return;
  state.owed = Math.max(state.owed, amount);
  const logged = [{ effect: effect.type, values: [{ target, value: amount }] }];
  caster.broadcast("SMSG_SPELLLOGEXECUTE", { caster, spell: spell.clientSpell, effects: logged }, target);
  target.after("extraAttacks", 0);
});

/** Attacks that found nobody in reach wait for the next swing.
 * @param {Unit} attacker */
export function resumeExtraAttacks(attacker) {
  const state = extra(attacker);
  if (state.owed > 0 && !state.underWay) attacker.after("extraAttacks", 0);
}

sessionTimers("unit", {
  extraAttacks({ self: attacker }) {
    const state = extra(attacker);
    state.underWay = true;
    for (let victim = victimInReach(attacker); victim && state.owed > 0; victim = victimInReach(attacker)) {
      state.owed--;
      rescheduleSwing(attacker, Hand.Main, sheet(attacker).weapons[Hand.Main]?.interval ?? 0);
      swinging.run({ attacker, victim, hand: Hand.Main }, attacker.kind, strike);
    }
    state.underWay = false;
  },
});
