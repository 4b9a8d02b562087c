/** @import { Hook } from "realmsmith/host" */
/** @import { Hit } from "../../combat/damage.js" */
/** @import { AuraEvent } from "../aura-hooks.js" */
import { AuraType } from "realmsmith/protocol";
import { absorbHit } from "../../combat/damage.js";
import { activeAuras, removeAura } from "../aura.js";
import { auraHook, runAura } from "../aura-hooks.js";

/** The bearer is about to take a hit. @type {Hook<AuraEvent<Hit>>} */
export const auraAbsorbs = auraHook("absorb");

absorbHit.add((hit) => {
  const { list } = activeAuras(hit.target);
  for (let i = 0; i < list.length && hit.amount > 0; i++) runAura(auraAbsorbs, hit.target, list[i], hit);
});

auraAbsorbs.add(AuraType.SchoolAbsorb, ({ self, aura, effect, detail: hit }) => {
  if (!(effect.misc & (1 << hit.school))) return;
  const absorbed = Math.min(effect.amount, hit.amount);
  hit.amount -= absorbed;
  hit.absorbed += absorbed;
  effect.amount -= absorbed;
  if (effect.amount <= 0) removeAura(self, aura, "spent");
});
