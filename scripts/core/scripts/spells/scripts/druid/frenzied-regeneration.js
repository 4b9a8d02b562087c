import { Power } from "realmsmith/protocol";
import { row } from "../../../lib/rows.js";
import { RAGE_UNIT } from "../../../units/power.js";
import { auraEvents } from "../../aura-hooks.js";
import { drainPower } from "../../effects/drain.js";
import { healExactly } from "../../effects/fixed-heal.js";

const FRENZIED_REGENERATION = 22842;
const HEAL = 22845;
const MOST_RAGE_PER_TICK = 10 * RAGE_UNIT;

auraEvents.onTick.add(FRENZIED_REGENERATION, ({ self, amount: healthPerRage }) => {
  const rage = drainPower(self, Power.Rage, MOST_RAGE_PER_TICK);
  if (rage > 0) healExactly(self, self, row("spell", HEAL), (rage / RAGE_UNIT) * healthPerRage);
});
