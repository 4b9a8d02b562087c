import { control } from "../../../units/control.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

/** Each rank of the judgement, and the spell that deals its damage. */
const RANKS = { 20425: 20467, 20962: 20963, 20961: 20964, 20967: 20965, 20968: 20966 };
const SHARE_UNLESS_STUNNED = 0.5;

for (const [judgement, strike] of Object.entries(RANKS)) {
  spellEvents.onEffect.add(Number(judgement), ({ self, target }) => castProc(self, strike, target));
  spellEvents.onEffect.add(strike, (event) => {
    if (!control(event.target).stunned) event.amount *= SHARE_UNLESS_STUNNED;
  });
}
