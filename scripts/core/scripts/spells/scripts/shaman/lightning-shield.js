import { castProc } from "../../auras/trigger-spell.js";
import { procScript } from "../../procs.js";

/** Each rank, and the shield that a set of armour gives, with the bolt that it throws. */
const BOLTS = { 324: 26364, 325: 26365, 905: 26366, 945: 26367, 8134: 26369, 10431: 26370, 10432: 26363, 23552: 27635 };

for (const [shield, bolt] of Object.entries(BOLTS)) {
  procScript(Number(shield), {
    run: ({ self, occasion }) => castProc(self, bolt, occasion.other),
  });
}
