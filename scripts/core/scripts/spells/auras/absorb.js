// Aura types that take some of a hit: shields, and bonds that pass it on to their caster.
/** @import { Hook } from "realmsmith/host" */
/** @import { Hit } from "../../combat/damage.js" */
/** @import { AuraEvent } from "../aura-hooks.js" */

import { AuraType, Power, SpellHitFlags } from "realmsmith/protocol";
import { absorbHit, deliver, newHit } from "../../combat/damage.js";
import { row } from "../../lib/rows.js";
import { isAlive } from "../../units/life.js";
import { addPower, power } from "../../units/power.js";
import { onTargetWith } from "../../units/stats.js";
import { aurasOn, removeAura } from "../aura.js";
import { auraHook, casterOf, countsAs, hasType, runAura } from "../aura-hooks.js";
import { modifySpell, SpellMod } from "../spell-modifiers.js";

/** The bearer is about to take a hit. @type {Hook<AuraEvent<Hit>>} */
const auraAbsorbs = auraHook("absorb");
/** Mana is spent only on what plain shields let through, and only the rest is passed on. */
const IN_TURN = [AuraType.SchoolAbsorb, AuraType.ManaShield, AuraType.SplitDamageFlat, AuraType.SplitDamagePct];

absorbHit.add(onTargetWith("shields"), (hit) => {
  const shields = aurasOn(hit.target).filter(({ effects }) => effects.some(({ type }) => IN_TURN.includes(type)));
  const auras = IN_TURN.flatMap((type) => shields.filter((aura) => hasType(aura, type)));
  for (let i = 0; i < auras.length && hit.amount > 0; i++) runAura(auraAbsorbs, hit.target, auras[i], hit);
});

/** @param {number} type @param {(event: AuraEvent<Hit>) => number} take Returns how much it took. */
function absorbs(type, take) {
  countsAs(type, "shields");
  auraAbsorbs.add(type, (event) => {
    const hit = event.detail;
    if (!(event.effect.misc & (1 << hit.school))) return;
    const taken = take(event);
    hit.amount -= taken;
    hit.absorbed += taken;
  });
}

/** @param {AuraEvent<Hit>} event @param {number} most */
function wearShield({ self, aura, effect, detail: hit }, most = Infinity) {
  const taken = Math.min(Math.ceil(effect.amount), hit.amount, most);
  effect.amount -= taken;
  if (effect.amount <= 0) removeAura(self, aura, "spent");
  return taken;
}

/** @param {AuraEvent<Hit>} event @param {number} wanted */
function passOn({ self, aura, detail: { attacker, amount, school, kind } }, wanted) {
  const target = casterOf(aura);
  // What has been passed on is not passed back.
  if (!target || target === self || !isAlive(target) || kind === "script") return 0;
  const spell = row("spell", aura.spell);
  const share = Math.min(amount, Math.round(wanted));
  const passed = newHit("script", attacker, target, share, school, spell);
  deliver(passed);
  const logged = { target, caster: attacker, spell: spell.clientSpell, school, flags: SpellHitFlags.Split };
  target.broadcast(
    "SMSG_SPELLNONMELEEDAMAGELOG",
    { ...logged, amount: passed.amount, absorbed: passed.absorbed },
    attacker,
  );
  return share;
}

absorbs(AuraType.SchoolAbsorb, (event) => wearShield(event));
absorbs(AuraType.SplitDamageFlat, (event) => passOn(event, event.amount));
absorbs(AuraType.SplitDamagePct, (event) => passOn(event, (event.detail.amount * event.amount) / 100));

absorbs(AuraType.ManaShield, (event) => {
  const { self, aura, effect } = event;
  const price = modifySpell(self, row("spell", aura.spell), SpellMod.Multiple, effect.multiple);
  const taken = wearShield(event, price > 0 ? Math.floor(power(self, Power.Mana) / price) : Infinity);
  addPower(self, Power.Mana, -taken * price);
  return taken;
});
