import { behavior } from "realmsmith/host";
import { Power } from "realmsmith/protocol";
import { combatEnded } from "../combat/engagement.js";
import { wakeCreature } from "../combat/regeneration.js";
import { SECOND } from "../lib/time.js";
import { isAlive } from "../units/life.js";
import { masterOf } from "../units/masters.js";
import { addPower } from "../units/power.js";
import { sheet } from "../units/stats.js";
import { enlisted } from "./minions.js";
import { tamedRecordOf } from "./records.js";

const FOCUS = { every: 4 * SECOND, gain: 25 };

enlisted.add("pet", ({ minion }) => {
  wakeCreature(minion);
  if (tamedRecordOf(minion)) minion.every("focus", FOCUS.every);
});

// A minion does not evade, which is what heals other creatures after a fight.
combatEnded.add("creature", ({ unit }) => {
  if (masterOf(unit) && isAlive(unit)) wakeCreature(unit);
});

behavior("creature", null, {
  timers: {
    focus({ self }) {
      if (isAlive(self))
        addPower(self, Power.Focus, FOCUS.gain * (sheet(self).modifiers.factor.focusRegeneration ?? 1));
    },
  },
});
