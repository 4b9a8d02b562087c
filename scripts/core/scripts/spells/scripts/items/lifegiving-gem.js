import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const GIFT_OF_LIFE = 23725;
const PARTS = [23782, 23783];
const SHARE_OF_HEALTH = 0.15;

spellEvents.onHit.add(GIFT_OF_LIFE, ({ self }) => {
  const health = self.maxHealth * SHARE_OF_HEALTH;
  for (const spell of PARTS) castProc(self, spell, self, [health]);
});
