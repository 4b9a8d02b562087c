import { healingPower } from "../../../combat/bonuses.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const SHIELD = 17;
const WEAKENED_SOUL = 6788;
const HEALING_POWER_SHARE = 0.1;

spellEvents.onEffect.add(SHIELD, (event) => {
  event.amount += healingPower(event.self) * HEALING_POWER_SHARE;
});

spellEvents.onHit.add(SHIELD, ({ self, target }) => castProc(self, WEAKENED_SOUL, target));
