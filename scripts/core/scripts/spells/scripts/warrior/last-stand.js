// Last Stand lends health, and takes it back when it ends, though never the last point.
import { defineState } from "realmsmith/host";
import { showHealthState } from "../../../units/aura-states.js";
import { isAlive } from "../../../units/life.js";
import { gatherModifiers } from "../../../units/stats.js";
import { auraAmount } from "../../aura-readers.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const LAST_STAND = 12975;
const EXTRA_HEALTH = 12976;
const SHARE = 0.3;

const extraHealth = auraAmount(EXTRA_HEALTH);
const loan = defineState("lastStand", { initial: { health: 0 } });

spellEvents.onHit.add(LAST_STAND, ({ self }) => {
  castProc(self, EXTRA_HEALTH, null, [Math.floor(self.maxHealth * SHARE)]);
  self.health = Math.min(self.maxHealth, self.health + extraHealth(self));
  showHealthState(self);
});

// Before the maximum falls, which would take some of the same health.
gatherModifiers.add("player", ({ unit }) => {
  const state = loan(unit);
  const due = state.health - extraHealth(unit);
  state.health -= due;
  if (due > 0 && isAlive(unit)) unit.health = Math.max(1, unit.health - due);
});
