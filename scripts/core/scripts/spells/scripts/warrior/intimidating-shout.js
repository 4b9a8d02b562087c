import { SpellEffect } from "realmsmith/protocol";
import { spellEvents } from "../../hooks.js";

const INTIMIDATING_SHOUT = 5246;

// The one who is shouted at cowers, and only the others run.
spellEvents.onEffect.add(INTIMIDATING_SHOUT, (event) => {
  if (event.target === event.cast.target && event.effect.type === SpellEffect.ApplyAura) event.cancel();
});
