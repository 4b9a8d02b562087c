import { content } from "realmsmith/host";
import { chance } from "../../../lib/random.js";
import { addAura, removeAuras } from "../../aura.js";
import { auraEvents } from "../../aura-hooks.js";
import { auraAmount } from "../../aura-readers.js";
import { castProc } from "../../auras/trigger-spell.js";

const MEND_PET = 136;
const CLEANSE_PET = 24406;
const BESTIAL_WRATH = 19574;
/** Between them they keep off every kind of control. */
const WRATH_IMMUNITIES = [24395, 24396, 24397, 26592];

const oddsOfCleansing = auraAmount(19572);

auraEvents.onTick.add(MEND_PET, ({ caster }) => {
  if (caster && chance(oddsOfCleansing(caster))) castProc(caster, CLEANSE_PET, null);
});

auraEvents.onApply.add(BESTIAL_WRATH, ({ self, spell: { duration } }) => {
  for (const spell of WRATH_IMMUNITIES.flatMap((id) => content.spell(id) ?? [])) addAura(self, spell, { duration });
});

auraEvents.onRemove.add(BESTIAL_WRATH, ({ self }) => {
  removeAuras(self, "removed", ({ spell }) => WRATH_IMMUNITIES.includes(spell));
});
