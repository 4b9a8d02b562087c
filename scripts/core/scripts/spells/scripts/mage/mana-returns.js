import { Power } from "realmsmith/protocol";
import { maxPower } from "../../../units/power.js";
import { castProc } from "../../auras/trigger-spell.js";
import { baseCost } from "../../cost.js";
import { procScript } from "../../procs.js";

const MAGIC_ABSORPTION = { talent: 29441, gain: 29442 };
const MASTER_OF_ELEMENTS = { talent: 29074, gain: 29077 };

procScript(MAGIC_ABSORPTION.talent, {
  run: ({ self, amount }) => castProc(self, MAGIC_ABSORPTION.gain, self, [(maxPower(self, Power.Mana) * amount) / 100]),
});

procScript(MASTER_OF_ELEMENTS.talent, {
  run({ self, amount, occasion: { spell } }) {
    if (spell) castProc(self, MASTER_OF_ELEMENTS.gain, self, [(baseCost(self, spell) * amount) / 100]);
  },
});
