import { content } from "realmsmith/host";
import { castProc } from "../../auras/trigger-spell.js";
import { baseCost } from "../../cost.js";
import { procScript } from "../../procs.js";
import { HOLY_SHOCKS } from "./holy-shock.js";

const ILLUMINATION = 20210;
const REFUND = 20272;

procScript(ILLUMINATION, {
  run({ self, occasion: { spell } }) {
    const paidFor = content.spell(HOLY_SHOCKS.find(({ help }) => help === spell?.id)?.rank ?? 0) ?? spell;
    if (paidFor) castProc(self, REFUND, null, [baseCost(self, paidFor)]);
  },
});
