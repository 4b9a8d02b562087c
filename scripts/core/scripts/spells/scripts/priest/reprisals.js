// Auras that answer a blow with a spell of their own rank. Their rows name only a placeholder.

import { rankOf } from "../../aura-readers.js";
import { castProc } from "../../auras/trigger-spell.js";
import { ProcFlag, procScript } from "../../procs.js";

const SHADOWGUARD = { aura: 18137, spells: [28377, 28378, 28379, 28380, 28381, 28382] };
const TOUCH_OF_WEAKNESS = { aura: 2652, spells: [2943, 19249, 19251, 19252, 19253, 19254] };
const BLESSED_RECOVERY = { aura: 27811, spells: [27813, 27817, 27818], ticks: 3 };

const { TakeSwing, TakeMeleeAbility, TakeShot, TakeRangedAbility, TakeHarmfulAbility, TakeHarmfulSpell } = ProcFlag;

procScript(SHADOWGUARD.aura, {
  flags: TakeSwing | TakeMeleeAbility | TakeShot | TakeRangedAbility | TakeHarmfulAbility | TakeHarmfulSpell,
  run: ({ self, aura, occasion }) => castProc(self, SHADOWGUARD.spells[rankOf(aura) - 1], occasion.other),
});

procScript(TOUCH_OF_WEAKNESS.aura, {
  run: ({ self, aura, occasion }) => castProc(self, TOUCH_OF_WEAKNESS.spells[rankOf(aura) - 1], occasion.other),
});

procScript(BLESSED_RECOVERY.aura, {
  run({ self, aura, amount: percent, occasion }) {
    const tick = (occasion.amount * percent) / 100 / BLESSED_RECOVERY.ticks;
    castProc(self, BLESSED_RECOVERY.spells[rankOf(aura) - 1], self, [Math.max(1, Math.round(tick))]);
  },
});
