import { Field } from "realmsmith/protocol";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

const BLOOD_FURY = 20572;
const STRENGTH = 23234;
const LESS_HEALING = 23230;

// The percentage is of the attack power that comes of level and attributes alone.
spellEvents.onEffect.add(BLOOD_FURY, ({ self, amount }) => {
  castProc(self, STRENGTH, self, [(self.get(Field.attackPower) * amount) / 100]);
  castProc(self, LESS_HEALING, self);
});
