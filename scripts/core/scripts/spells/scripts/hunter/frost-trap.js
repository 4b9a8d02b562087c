import { auraEvents } from "../../aura-hooks.js";
import { offerTrap } from "../../proc-sources.js";

const FROST_TRAP_SLICK = 13810;

// Each tick springs the trap anew for talents such as Entrapment. The spell that it names is only a placeholder.
auraEvents.onTick.add(FROST_TRAP_SLICK, (tick) => {
  tick.cancel();
  offerTrap(tick.caster, tick.self, tick.spell);
});
