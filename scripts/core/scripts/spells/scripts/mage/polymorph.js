// A sheep, a turtle or a pig heals quickly.

import { behavior } from "realmsmith/host";
import { heal } from "../../../combat/healing.js";
import { SECOND } from "../../../lib/time.js";
import { auraEvents } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";

const POLYMORPHS = [118, 28271, 28272];
const HEALTH_PER_SECOND = 0.1;

for (const spell of POLYMORPHS) auraEvents.onApply.add(spell, ({ self }) => self.every("graze", SECOND));

behavior("unit", null, {
  timers: {
    graze({ self }) {
      if (!POLYMORPHS.some((spell) => findAura(self, spell))) return self.stopTimer("graze");
      heal({ healer: null, target: self, amount: self.maxHealth * HEALTH_PER_SECOND, spell: null, periodic: true });
    },
  },
});
