import { creatureEvents } from "../../events.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("hitBySpell", {
  test: (_, { spell, schools }, { detail: hitBy }) =>
    (!spell || spell === hitBy.id) && (!schools || (schools & (1 << hitBy.school)) !== 0),
});

creatureEvents.onHitBySpell.add(({ self, caster, spell }) =>
  raise(self, "hitBySpell", { invoker: caster, detail: spell }),
);
