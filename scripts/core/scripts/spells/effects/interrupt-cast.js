import { SpellEffect } from "realmsmith/protocol";
import { AuraInterrupt, CastInterrupt, Prevention } from "../attributes.js";
import { interruptCast, spellBeingCast } from "../cast.js";
import { isChannelling } from "../channels.js";
import { effects } from "../hooks.js";
import { lockOut } from "../lockouts.js";
import { reportEffect } from "../messages.js";

effects.add(SpellEffect.InterruptCast, ({ cast, target, spell }) => {
  const broken = spellBeingCast(target);
  if (broken?.preventionType !== Prevention.Silence) return;
  const fragile = isChannelling(target)
    ? broken.channelInterruptFlags & AuraInterrupt.Casting
    : broken.interruptFlags & CastInterrupt.Pushback;
  if (!fragile) return;
  interruptCast(target);
  lockOut(target, broken.school, Math.max(0, spell.duration));
  reportEffect(cast, target, { effect: SpellEffect.InterruptCast, values: [{ target, value: broken.clientSpell }] });
});
