// An aura that gives some of its bearer's spells a chance to cast another when they hit.
/** @import { SpellSet } from "../spell-modifiers.js" */
import { content } from "realmsmith/host";
import { AuraType } from "realmsmith/protocol";
import { chance } from "../../lib/random.js";
import { sheet } from "../../units/stats.js";
import { auraModifies } from "../aura-hooks.js";
import { impactFinished } from "../hooks.js";
import { IN_SETS, includesSpell } from "../spell-modifiers.js";
import { affectedBy } from "./spell-modifier.js";
import { castProc } from "./trigger-spell.js";

/** @typedef {SpellSet & { spell: number, chance: number, chancePerCombo: number }} TargetTrigger */

auraModifies.add(AuraType.AddTargetTrigger, ({ aura, effect, amount, detail: modifiers }) => {
  const chancePerCombo = content.spell(aura.spell)?.effects.find(({ index }) => index === effect.index)?.amountPerCombo;
  modifiers.triggers ??= [];
  modifiers.triggers.push({
    ...affectedBy(aura, effect),
    spell: effect.triggerSpell,
    chance: amount,
    chancePerCombo: chancePerCombo ?? 0,
  });
});

impactFinished.add(IN_SETS, (event) => {
  const { triggers } = sheet(event.cast.caster).modifiers;
  if (!triggers) return;
  const { cast, impact } = event;
  // What a spell that is aimed at another does to its caster is not a second hit.
  if (!impact.result || (impact.target === cast.caster && (cast.target ?? cast.caster) !== cast.caster)) return;
  event.next();
  for (const trigger of triggers) {
    if (trigger.spell === cast.spell.id || !includesSpell(trigger, cast.spell)) continue;
    if (chance(trigger.chance + trigger.chancePerCombo * cast.comboPoints))
      castProc(cast.caster, trigger.spell, impact.target);
  }
});
