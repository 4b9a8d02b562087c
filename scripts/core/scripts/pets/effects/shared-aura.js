// An aura that a minion and its master both have, for as long as the minion does.
/** @import { Unit } from "realmsmith/host" */
/** @import { Loan } from "../../spells/lent-auras.js" */

import { defineState } from "realmsmith/host";
import { SpellEffect } from "realmsmith/protocol";
import { newAuraEffect } from "../../spells/aura.js";
import { auraRemoved } from "../../spells/aura-hooks.js";
import { findAura } from "../../spells/aura-readers.js";
import { effects, impactFinished, withEffect } from "../../spells/hooks.js";
import { lend, recall } from "../../spells/lent-auras.js";
import { masterOf, service } from "../../units/masters.js";
import { discharging } from "../minions.js";

const shared = defineState("aurasSharedWithMaster", { initial: { loans: /** @type {Record<number, Loan[]>} */ ({}) } });

/** @param {Unit} minion @param {number} id */
function stopSharing(minion, id) {
  shared(minion).loans[id]?.forEach(recall);
  delete shared(minion).loans[id];
}

effects.add(SpellEffect.ApplyAreaAuraPet, ({ effect, amount, impact }) =>
  impact.aura.push(newAuraEffect(effect, amount)),
);

impactFinished.add(withEffect(SpellEffect.ApplyAreaAuraPet), (event) => {
  event.next();
  const { spell } = event.cast;
  const minion = event.impact.target;
  const master = masterOf(minion);
  const aura = findAura(minion, spell.id);
  if (!master || !aura) return;
  const terms = { caster: minion, effects: aura.effects, duration: -1, harmful: aura.harmful, passive: false };
  const { loans } = shared(minion);
  loans[aura.id] = lend(loans[aura.id] ?? [], [master], spell, terms);
});

auraRemoved.add(({ unit, aura }) => {
  if (service(unit).master) stopSharing(unit, aura.id);
});

discharging.add(({ minion }) => {
  for (const id of Object.keys(shared(minion).loans)) stopSharing(minion, Number(id));
});
