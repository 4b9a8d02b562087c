import { row } from "../../../lib/rows.js";
import { addAura, removeAuras } from "../../aura.js";
import { auraEvents } from "../../aura-hooks.js";
import { spellEvents } from "../../hooks.js";

const BARKSKIN = 22812;
/** The part that turns blows and slows swings. */
const BARK = 22839;

spellEvents.onHit.add(BARKSKIN, ({ self }) => addAura(self, row("spell", BARK)));
auraEvents.onRemove.add(BARKSKIN, ({ self, reason }) => removeAuras(self, reason, (aura) => aura.spell === BARK));
