// What a weapon with Flametongue casts as it hits. Its amount is in hundredths, for each second of the weapon's speed.
import { SpellSchool } from "realmsmith/protocol";
import { hasFixedAmount, spellPower } from "../../../combat/bonuses.js";
import { SECOND } from "../../../lib/time.js";
import { Hand, sheet } from "../../../units/stats.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const OF_WEAPON = { procs: [8026, 8028, 8029, 10445, 16343, 16344], strike: 10444, perSpellPower: 3.85 };
const OF_TOTEM = { procs: [8253, 8248, 10523, 16389], strike: 16368, perSpellPower: 0 };

for (const { procs, strike, perSpellPower } of [OF_WEAPON, OF_TOTEM]) {
  // The totem's strike has no coefficient of its own to say so.
  if (perSpellPower === 0) hasFixedAmount(strike);
  for (const proc of procs) {
    spellEvents.onEffect.add(proc, ({ self, target, amount }) => {
      const seconds = (sheet(self).weapons[Hand.Main]?.speed ?? 0) / SECOND;
      castProc(self, strike, target, [((amount + perSpellPower * spellPower(self, SpellSchool.Fire)) * seconds) / 100]);
    });
  }
}
