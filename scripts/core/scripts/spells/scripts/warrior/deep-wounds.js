// A critical strike makes its target bleed for a share of the main weapon's average damage.
import { content } from "realmsmith/host";
import { Field } from "realmsmith/protocol";
import { hasFixedAmount } from "../../../combat/bonuses.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const BLEEDING = 12721;
/** By the spell that each rank of the talent sets off. */
const SHARES = { 12162: 0.2, 12850: 0.4, 12868: 0.6 };

hasFixedAmount(BLEEDING);

for (const [id, share] of Object.entries(SHARES)) {
  spellEvents.onHit.add(Number(id), ({ self, target }) => {
    const bleeding = content.spell(BLEEDING);
    if (!bleeding) return;
    const average = (self.get(Field.minDamage) + self.get(Field.maxDamage)) / 2;
    const ticks = bleeding.duration / bleeding.effects[0].period;
    castProc(self, BLEEDING, target, [Math.max(1, (average * share) / ticks)]);
  });
}
