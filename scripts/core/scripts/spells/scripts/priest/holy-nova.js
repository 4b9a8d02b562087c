import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const HOLY_NOVA = 15237;
const HEALS = [23455, 23458, 23459, 27803, 27804, 27805];

spellEvents.onCast.add(HOLY_NOVA, ({ self, spell }) => castProc(self, HEALS[spell.rank - 1], self));
