import { faces } from "../../../lib/geometry.js";
import { isHelpless } from "../../../units/control.js";
import { castProc } from "../../auras/trigger-spell.js";
import { procScript } from "../../procs.js";

const RETALIATION = 20230;
const COUNTERBLOW = 22858;

procScript(RETALIATION, {
  when: ({ self, occasion: { other } }) => other && faces(self, other) && !isHelpless(self),
  run: ({ self, occasion }) => castProc(self, COUNTERBLOW, occasion.other),
});
