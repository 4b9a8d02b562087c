// A critical fire spell leaves a burn. All mages feed the same one, which grows up to its most stacks.

import { hasFixedAmount } from "../../../combat/bonuses.js";
import { row } from "../../../lib/rows.js";
import { addAura } from "../../aura.js";
import { findAura, rankOf } from "../../aura-readers.js";
import { procScript } from "../../procs.js";

const IGNITE = 11119;
const BURN = 12654;
const TICK_SHARE_PER_RANK = 0.04;

hasFixedAmount(BURN);

procScript(IGNITE, {
  run({ self, aura, occasion: { other: target, amount, absorbed } }) {
    if (!target) return;
    const burn = row("spell", BURN);
    const burning = findAura(target, BURN);
    const stacks = burning?.stacks ?? 0;
    const added = stacks < burn.maxStacks ? (amount + absorbed) * TICK_SHARE_PER_RANK * rankOf(aura) : 0;
    const tick = (burning?.effects[0].amount ?? 0) * stacks + added;
    addAura(target, burn, { caster: self, amount: tick / Math.min(stacks + 1, burn.maxStacks) });
  },
});
