import { row } from "../../../lib/rows.js";
import { castProc } from "../../auras/trigger-spell.js";
import { firstRank } from "../../facts.js";
import { ProcFlag, procScript } from "../../procs.js";

const PYROCLASM = 18096;
const STUN = 18093;
const CHANCE_PER_RANK = 13;
const SOUL_FIRE = 6353;
const RAIN_OF_FIRE = 5740;
/** The chance is for a whole cast, so it is divided among its hits. @type {Record<number, number | undefined>} */
const HITS = { [SOUL_FIRE]: 1, [RAIN_OF_FIRE]: 4 };
const HITS_OF_HELLFIRE = 15;

procScript(PYROCLASM, {
  flags: ProcFlag.DealPeriodic | ProcFlag.DealHarmfulSpell,
  when: ({ self, occasion }) => occasion.other !== self && occasion.amount > 0,
  chance: ({ aura, occasion: { spell } }) =>
    (row("spell", aura.spell).rank * CHANCE_PER_RANK) / ((spell && HITS[firstRank(spell)]) ?? HITS_OF_HELLFIRE),
  run: ({ self, occasion }) => castProc(self, STUN, occasion.other),
});
