import { offerLifeline } from "../../../death/self-resurrection.js";
import { removeAuras } from "../../aura.js";
import { auraEvents } from "../../aura-hooks.js";

/** The aura of each stone, and what its bearer may cast on dying. */
const STONES = { 20707: 3026, 20762: 20758, 20763: 20759, 20764: 20760, 20765: 20761 };

for (const [stone, lifeline] of Object.entries(STONES)) {
  auraEvents.onApply.add(Number(stone), ({ self, spell }) => {
    removeAuras(self, "replaced", (aura) => aura.spell in STONES && aura.spell !== spell.id);
  });
  auraEvents.onRemove.add(Number(stone), ({ self, reason }) => {
    if (reason === "death") offerLifeline(self, lifeline);
  });
}
