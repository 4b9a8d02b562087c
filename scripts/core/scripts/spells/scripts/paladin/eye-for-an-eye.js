import { hasFixedAmount } from "../../../combat/bonuses.js";
import { castProc } from "../../auras/trigger-spell.js";
import { procScript } from "../../procs.js";

const EYE_FOR_AN_EYE = 9799;
const RETORT = 25997;
const MOST_OF_OWN_HEALTH = 0.5;

hasFixedAmount(RETORT);

procScript(EYE_FOR_AN_EYE, {
  run({ self, amount: percent, occasion: { other, amount } }) {
    castProc(self, RETORT, other, [Math.min((amount * percent) / 100, self.maxHealth * MOST_OF_OWN_HEALTH)]);
  },
});
