/** @import { Unit } from "realmsmith/host" */
import { isVulnerable } from "../units/reaction.js";
import { hitLanded } from "./damage.js";
import { engage, fight, findFoe } from "./engagement.js";
import { healed } from "./healing.js";
import { inMeleeRange } from "./reach.js";

/** How much more threat than the present victim's takes its place. */
const MELEE_MARGIN = 1.1;
const RANGED_MARGIN = 1.3;
const THREAT_PER_HEALING = 0.5;

/** Makes `unit` angrier with `source`, starting a fight if there is none.
 * @param {Unit} unit @param {Unit} source @param {number} amount */
export function addThreat(unit, source, amount) {
  engage(source, unit);
  const foe = findFoe(unit, source);
  if (foe) foe.threat = Math.max(0, foe.threat + amount);
}

/** The foe that a unit should attack, or null if it can attack none.
 * @param {Unit} unit @param {Unit | null} current */
export function chooseVictim(unit, current) {
  const held = current && isVulnerable(unit, current) ? findFoe(unit, current) : null;
  const { foes } = fight(unit);
  let best = held;
  for (let i = 0; i < foes.length; i++) {
    const foe = foes[i];
    if ((best && foe.threat <= best.threat) || !isVulnerable(unit, foe.unit)) continue;
    if (!held || foe.threat > held.threat * (inMeleeRange(unit, foe.unit) ? MELEE_MARGIN : RANGED_MARGIN)) best = foe;
  }
  return best ? best.unit : null;
}

hitLanded.add(({ attacker, target, amount, spell }) => {
  if (attacker) addThreat(target, attacker, spell ? amount * spell.threat.multiplier : amount);
});

healed.add(({ healer, target, amount }) => {
  if (!healer) return;
  const { foes } = fight(target);
  for (const foe of foes) {
    if (foe.unit.exists) addThreat(foe.unit, healer, (amount * THREAT_PER_HEALING) / foes.length);
  }
});
