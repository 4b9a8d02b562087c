import { castProc } from "../../auras/trigger-spell.js";
import { procScript } from "../../procs.js";

const VAMPIRIC_EMBRACE = 15286;
const PARTY_HEAL = 15290;

procScript(VAMPIRIC_EMBRACE, {
  when: ({ aura, occasion }) => occasion.other === aura.caster && occasion.amount > 0,
  run({ amount: percent, occasion: { other: priest, amount } }) {
    if (priest) castProc(priest, PARTY_HEAL, priest, [Math.max(1, Math.round((amount * percent) / 100))]);
  },
});
