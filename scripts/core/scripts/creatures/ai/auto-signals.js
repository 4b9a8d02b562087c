// The signals that a creature sends by itself, once an autoSignals action has chosen them.
/** @import { Creature, Unit } from "realmsmith/host" */
import { behavior, defineState } from "realmsmith/host";
import { melee } from "../../combat/melee.js";
import { SECOND } from "../../lib/time.js";
import { controlChanged, isHelpless } from "../../units/control.js";
import { died } from "../../units/life.js";
import { fightBegan } from "../fighting.js";
import { mind } from "../mind.js";
import { Signal, sendSignal } from "../signals.js";

const RADIUS = 30;
const WATCH_EVERY = SECOND / 2;
/** In the order in which it passes them, as shares of its health. */
const HEALTH_STEPS = [
  { below: 0.9, signal: Signal.LostSomeHealth },
  { below: 0.5, signal: Signal.LostHealth },
  { below: 0.1, signal: Signal.CriticalHealth },
];

/** Bit n of `mask` sends signal n. */
const chosen = defineState("autoSignals", { initial: { mask: 0, stepsPassed: 0 } });

/** @param {Unit} self @param {number} signal @param {Unit | null} invoker */
function sendIfChosen(self, signal, invoker) {
  if (self.exists && chosen(self).mask & (1 << signal)) sendSignal(self, signal, RADIUS, invoker);
}

/** @param {Creature} self @param {number} mask */
export function chooseSignals(self, mask) {
  chosen(self).mask = mask;
  self.every("autoSignals", WATCH_EVERY);
}

fightBegan.add(({ self }) => {
  const state = chosen(self);
  state.stepsPassed = 0;
  if (state.mask) self.every("autoSignals", WATCH_EVERY);
});

died.add("creature", ({ unit, killer }) => sendIfChosen(unit, Signal.Died, killer));

controlChanged.add("creature", ({ unit }) => {
  if (isHelpless(unit)) sendIfChosen(unit, Signal.Controlled, melee(unit).victim);
});

behavior("creature", null, {
  timers: {
    autoSignals({ self }) {
      if (mind(self).mode !== "fighting") return self.stopTimer("autoSignals");
      const state = chosen(self);
      const share = self.health / self.maxHealth;
      const passed = HEALTH_STEPS.filter(({ below }) => share <= below).length;
      const healed = share === 1 && state.stepsPassed > 0;
      if (!healed && passed <= state.stepsPassed) return;
      state.stepsPassed = passed;
      sendIfChosen(self, healed ? Signal.FullHealth : HEALTH_STEPS[passed - 1].signal, melee(self).victim);
    },
  },
});
