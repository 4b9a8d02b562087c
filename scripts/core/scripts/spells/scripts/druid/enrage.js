import { ShapeshiftForm } from "realmsmith/protocol";
import { row } from "../../../lib/rows.js";
import { addAura, removeAuras } from "../../aura.js";
import { auraEvents } from "../../aura-hooks.js";
import { formOf } from "../../auras/shapeshift.js";
import { spellEvents } from "../../hooks.js";

const ENRAGE = 5229;
const EXPOSED = 25503;
const ARMOR_PERCENT = { bear: -27, direBear: -16 };

spellEvents.onHit.add(ENRAGE, ({ self, spell }) => {
  const amount = formOf(self) === ShapeshiftForm.DireBear ? ARMOR_PERCENT.direBear : ARMOR_PERCENT.bear;
  addAura(self, row("spell", EXPOSED), { amount, duration: spell.duration });
});

auraEvents.onRemove.add(ENRAGE, ({ self, reason }) => removeAuras(self, reason, (aura) => aura.spell === EXPOSED));
