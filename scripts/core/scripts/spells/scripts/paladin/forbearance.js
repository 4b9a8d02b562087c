import { content } from "realmsmith/host";
import { addAura } from "../../aura.js";
import { spellEvents } from "../../hooks.js";

/** Divine Protection, Divine Shield and Blessing of Protection. */
const SHIELDS = [498, 642, 1022];
const FORBEARANCE = 25771;

for (const shield of SHIELDS) {
  spellEvents.onHit.add(shield, ({ self, target }) => {
    const spell = content.spell(FORBEARANCE);
    if (spell) addAura(target, spell, { caster: self });
  });
}
