// An aura that its bearer shares with the party around it.
/** @import { Unit } from "realmsmith/host" */
/** @import { Aura } from "../aura-hooks.js" */
/** @import { Loan } from "../lent-auras.js" */
import { content, defineState } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { SECOND } from "../../lib/time.js";
import { sessionTimers } from "../../lib/timers.js";
import { inSameSubgroup } from "../../parties/membership.js";
import { isUnit } from "../../units/kinds.js";
import { isAlive } from "../../units/life.js";
import { departing } from "../../units/removal.js";
import { aurasOn, newAuraEffect } from "../aura.js";
import { auraAdded, auraRemoved } from "../aura-hooks.js";
import { effects } from "../hooks.js";
import { lend, recall } from "../lent-auras.js";
import { radiusOf } from "../targeting.js";

const PULSE = SECOND;

/** By the id of the aura that is shared. */
const sharing = defineState("sharedAuras", { initial: { loans: /** @type {Record<number, Loan[]>} */ ({}) } });

/** @param {Aura} aura */
function isShared(aura) {
  return !aura.lent && aura.effects.some(({ radius }) => radius > 0);
}

/** @param {Unit} bearer @param {Aura} aura */
function share(bearer, aura) {
  const spell = content.spell(aura.spell);
  if (!spell) return;
  const shared = aura.effects.filter(({ radius }) => radius > 0);
  const near = isAlive(bearer) ? bearer.world.unitsNear(bearer, shared[0].radius) : [];
  const inside = near.filter((unit) => unit !== bearer && isAlive(unit) && inSameSubgroup(bearer, unit));
  const terms = { caster: bearer, effects: shared, duration: -1, harmful: false, passive: false };
  const { loans } = sharing(bearer);
  loans[aura.id] = lend(loans[aura.id] ?? [], inside, spell, terms);
}

/** @param {Unit} bearer @param {Aura} aura */
function stopSharing(bearer, aura) {
  const { loans } = sharing(bearer);
  loans[aura.id]?.forEach(recall);
  delete loans[aura.id];
}

effects.add(SpellEffect.ApplyAreaAuraParty, ({ cast, effect, amount, impact }) => {
  impact.aura.push({ ...newAuraEffect(effect, amount), radius: radiusOf(cast, effect) });
});

auraAdded.add(({ unit, aura }) => {
  if (isShared(aura)) unit.after("shareAuras", 0);
});

auraRemoved.add(({ unit, aura }) => {
  if (isShared(aura)) stopSharing(unit, aura);
});

departing.add(({ entity }) => {
  if (isUnit(entity)) for (const aura of aurasOn(entity).filter(isShared)) stopSharing(entity, aura);
});

sessionTimers("unit", {
  shareAuras({ self }) {
    const auras = aurasOn(self).filter(isShared);
    for (const aura of auras) share(self, aura);
    if (auras.length > 0) self.after("shareAuras", PULSE);
  },
});
