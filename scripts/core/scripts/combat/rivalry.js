// Players, and their minions, are in combat with each other only for as long as blows are traded.
/** @import { Unit } from "realmsmith/host" */
/** @import { Foe } from "./engagement.js" */
import { now } from "realmsmith/host";
import { SECOND } from "../lib/time.js";
import { sessionTimers } from "../lib/timers.js";
import { disengage, engage, fight, findFoe, rivalsClashed } from "./engagement.js";

const LULL = 6 * SECOND;

/** @param {Unit} unit @param {Unit} rival */
function prolong(unit, rival) {
  const foe = findFoe(unit, rival);
  if (foe) foe.rivalUntil = now() + LULL;
  if (unit.timeLeft("lull") === null) unit.after("lull", LULL);
}

/** Draws a helper into a fight without making that last longer, or healers could keep it up for ever.
 * @param {Unit} helper @param {Foe} rival The foe of whoever was helped. */
export function joinRivalry(helper, { unit, rivalUntil }) {
  if (rivalUntil <= now()) return;
  const until = Math.max(rivalUntil, findFoe(helper, unit)?.rivalUntil ?? 0);
  engage(helper, unit);
  for (const foe of [findFoe(helper, unit), findFoe(unit, helper)]) if (foe?.rivalUntil) foe.rivalUntil = until;
}

rivalsClashed.add(({ attacker, target }) => {
  prolong(attacker, target);
  prolong(target, attacker);
});

sessionTimers("unit", {
  lull({ self }) {
    const rivals = fight(self).foes.filter(({ rivalUntil }) => rivalUntil > 0);
    for (const { unit, rivalUntil } of rivals) if (rivalUntil <= now()) disengage(self, unit);
    const ends = rivals.map(({ rivalUntil }) => rivalUntil - now()).filter((left) => left > 0);
    if (ends.length > 0) self.after("lull", Math.min(...ends));
  },
});
