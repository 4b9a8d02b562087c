/** @import { Creature } from "realmsmith/host" */
import { atVictim, Boss, boss } from "./dungeon.js";

export const CHEST = { x: 1.1, y: -780.3, z: 9.8 };
export const STOMP = 6432;
const SLAM = 6435;
const RUMMAGE_TIME = 2000;

/** Each begins as his health falls to `below` percent. He holds items that he can drop. */
const PHASES = [
  { below: 66, weapon: 5196, paired: true, line: "Stand still a moment. I brought the wrong blade." },
  { below: 33, weapon: 7230, paired: false, line: "Right. No more edges. Hammer it is." },
];

/** @param {Creature} self @param {(typeof PHASES)[number]} phase */
async function rearm(self, { weapon, paired, line }) {
  self.yell(line);
  self.cast(STOMP, null, { triggered: true });
  await self.moveTo(CHEST, { run: true });
  await self.wait(RUMMAGE_TIME);
  self.equip({ mainHand: weapon, offHand: paired ? weapon : undefined });
  if (!paired) self.every("slam", [9000, 12_000]);
}

boss(Boss.Smite, {
  state: { phase: 0 },
  onAggro: ({ self }) => self.yell("Boarders! Wipe your feet, at least."),
  onDamaged({ self, state }) {
    const next = PHASES[state.phase];
    if (!next || self.healthPercent > next.below) return;
    state.phase++;
    self.stopWaiting();
    return rearm(self, next);
  },
  onEvade({ self, state }) {
    state.phase = 0;
    self.equip(null);
  },
  timers: { slam: atVictim(SLAM) },
});
