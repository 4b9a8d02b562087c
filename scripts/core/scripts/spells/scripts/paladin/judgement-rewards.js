// Judgements of Light and of Wisdom give health or mana to whoever strikes their bearer.
import { castProc } from "../../auras/trigger-spell.js";
import { procScript } from "../../procs.js";

/** Each rank of the two, and what the striker casts on itself. */
const REWARDS = { 20185: 20267, 20344: 20341, 20345: 20342, 20346: 20343, 20186: 20268, 20354: 20352, 20355: 20353 };

for (const [judgement, reward] of Object.entries(REWARDS)) {
  procScript(Number(judgement), { run: ({ occasion: { other } }) => other && castProc(other, reward, null) });
}
