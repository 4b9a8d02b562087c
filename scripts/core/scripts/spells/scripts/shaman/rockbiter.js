// What a weapon with Rockbiter casts as it hits. Its amount is threat for each second between swings.
import { addThreat } from "../../../combat/threat.js";
import { SECOND } from "../../../lib/time.js";
import { Hand, sheet } from "../../../units/stats.js";
import { spellEvents } from "../../hooks.js";

const PROCS = [20860, 20865, 20866, 20867, 20868, 20870, 20871];

for (const proc of PROCS) {
  spellEvents.onEffect.add(proc, ({ self, target, amount }) => {
    addThreat(target, self, (amount * (sheet(self).weapons[Hand.Main]?.interval ?? 0)) / SECOND);
  });
}
