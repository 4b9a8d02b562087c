// Auras that only hold a creature in a pose.
import { Field, StandState, UnitFlags } from "realmsmith/protocol";
import { setStandState } from "../../../units/posture.js";
import { auraEvents } from "../../aura-hooks.js";

const STONED = 10255;
const ASLEEP = 6606;

for (const on of [true, false]) {
  const event = on ? auraEvents.onApply : auraEvents.onRemove;
  event.add(STONED, ({ self }) => self.setFlag(Field.unitFlags, UnitFlags.NotSelectable, on));
  event.add(ASLEEP, ({ self }) => setStandState(self, on ? StandState.Sleep : StandState.Stand));
}
