import { behaviour } from "realmsmith/host";
import { Power } from "realmsmith/protocol";
import { SECOND } from "../lib/time.js";
import { isAlive } from "../units/life.js";
import { addPower } from "../units/power.js";
import { enlisted } from "./minions.js";
import { tamedRecordOf } from "./records.js";

const FOCUS = { every: 4 * SECOND, gain: 25 };

enlisted.add("pet", ({ minion }) => {
  if (tamedRecordOf(minion)) minion.every("focus", FOCUS.every);
});

behaviour("creature", null, {
  timers: {
    focus({ self }) {
      if (isAlive(self)) addPower(self, Power.Focus, FOCUS.gain);
    },
  },
});
