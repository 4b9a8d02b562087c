/** @import { Unit } from "realmsmith/host" */

import { Power } from "realmsmith/protocol";
import { power, setPower } from "../../../units/power.js";
import { Hand, sheet } from "../../../units/stats.js";
import { spellEvents } from "../../hooks.js";

const RIP = 1079;
const FEROCIOUS_BITE = 22568;
/** Of attack power, for each combo point. A fifth adds nothing to a rip. */
const RIP_TICK_SHARE = 0.01;
const MOST_RIP_POINTS = 4;
const BITE_SHARE = 0.03;

/** @param {Unit} druid */
function attackPowerOf(druid) {
  return sheet(druid).weapons[Hand.Main]?.attackPower ?? 0;
}

spellEvents.onEffect.add(RIP, (event) => {
  event.amount += attackPowerOf(event.self) * RIP_TICK_SHARE * Math.min(event.cast.comboPoints, MOST_RIP_POINTS);
});

spellEvents.onEffect.add(FEROCIOUS_BITE, (event) => {
  const { self, effect, cast } = event;
  // Its row keeps the worth of a point of energy where a chain's loss would be.
  event.amount +=
    attackPowerOf(self) * BITE_SHARE * cast.comboPoints + power(self, Power.Energy) * effect.chainMultiplier;
  setPower(self, Power.Energy, 0);
});
