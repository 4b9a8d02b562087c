// Trinkets that put on a full pile of stacks, and lose one with each proc.

import { row } from "../../../lib/rows.js";
import { addAura, removeAuras, removeStack } from "../../aura.js";
import { auraEvents } from "../../aura-hooks.js";
import { findAura } from "../../aura-readers.js";
import { spellEvents } from "../../hooks.js";
import { procScript } from "../../procs.js";

/** The aura that procs, and the one that stacks. `start` stands in for the stacks in the first one's row. */
const TRINKETS = [
  { aura: 24574, stacked: 24575, start: 29284 },
  { aura: 24658, stacked: 24659, start: 29275 },
  { aura: 26463, stacked: 26464, start: 29286 },
  { aura: 24661, stacked: 24662, start: 0 },
];

for (const { aura, stacked, start } of TRINKETS) {
  /** @param {{ self: import("realmsmith/host").Unit }} event */
  const pileUp = ({ self }) => {
    const spell = row("spell", stacked);
    for (let stacks = 0; stacks < spell.maxStacks; stacks++) addAura(self, spell);
  };
  spellEvents.onHit.add(start || aura, pileUp);
  procScript(aura, {
    run({ self }) {
      const pile = findAura(self, stacked);
      if (pile) removeStack(self, pile, "spent");
    },
  });
  auraEvents.onRemove.add(aura, ({ self, reason }) => removeAuras(self, reason, ({ spell }) => spell === stacked));
}
