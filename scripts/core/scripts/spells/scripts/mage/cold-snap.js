import { SpellSchool } from "realmsmith/protocol";
import { Family } from "../../attributes.js";
import { clearCooldowns } from "../../cooldowns.js";
import { spellEvents } from "../../hooks.js";

const COLD_SNAP = 12472;

spellEvents.onHit.add(COLD_SNAP, ({ self }) => {
  clearCooldowns(
    self,
    ({ id, family, school }) => family === Family.Mage && school === SpellSchool.Frost && id !== COLD_SNAP,
  );
});
