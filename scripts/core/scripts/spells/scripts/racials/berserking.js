// The more a troll is hurt, the faster it gets.
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

/** One for each kind of power. */
const BERSERKINGS = [20554, 26296, 26297];
const HASTE = 26635;
const PERCENT = { least: 10, most: 30, healthLostPerPoint: 3 };

for (const spell of BERSERKINGS) {
  spellEvents.onHit.add(spell, ({ self }) => {
    const lost = 100 - (100 * self.health) / self.maxHealth;
    const haste = Math.min(PERCENT.most, PERCENT.least + Math.floor(lost / PERCENT.healthLostPerPoint));
    castProc(self, HASTE, self, [haste, haste, haste]);
  });
}
