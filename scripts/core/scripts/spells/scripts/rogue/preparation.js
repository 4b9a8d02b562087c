import { Family } from "../../attributes.js";
import { clearCooldowns } from "../../cooldowns.js";
import { spellEvents } from "../../hooks.js";

const PREPARATION = 14185;

spellEvents.onHit.add(PREPARATION, ({ self }) => {
  clearCooldowns(self, ({ id, family }) => family === Family.Rogue && id !== PREPARATION);
});
