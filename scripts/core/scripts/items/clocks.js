// Fields of an item that count down while its owner is online. The field is brought up to date each minute, so the
// time goes with the item when it changes hands.
/** @import { Guid, Item, Player } from "realmsmith/host" */
import { behavior, events } from "realmsmith/host";
import { MINUTE } from "../lib/time.js";

/**
 * @typedef {object} Clock
 * @property {number} field
 * @property {number} index
 * @property {number} unit The milliseconds that one of the field stands for.
 * @property {(item: Item, left: number) => void} show Tells the client how many milliseconds are left.
 * @property {(item: Item) => void} expire
 */

/** @type {Clock[]} */
const clocks = [];

/** @param {Item} item @param {Clock} clock */
function timerOf(item, { field }) {
  return `itemClock#${item.guid} ${field}`;
}

/** As of the last update.
 * @param {Item} item @param {Clock} clock */
function reading(item, { field, index, unit }) {
  return item.get(field, index) * unit;
}

/** @param {Item} item @param {Clock} clock */
function wind(item, clock) {
  const step = Math.min(reading(item, clock), MINUTE);
  item.owner.after(timerOf(item, clock), step, { guid: item.guid, field: clock.field, step });
}

/** @param {Clock} clock */
export function itemClock(clock) {
  clocks.push(clock);
  return clock;
}

/** Starts a countdown afresh, or with 0 stops it.
 * @param {Item} item @param {Clock} clock @param {number} duration */
export function setClock(item, clock, duration) {
  item.set(clock.field, Math.ceil(duration / clock.unit), clock.index);
  clock.show(item, duration);
  if (duration > 0) wind(item, clock);
  else item.owner.stopTimer(timerOf(item, clock));
}

/** @param {Item} item @param {Clock} clock */
export function timeLeftOn(item, clock) {
  const read = reading(item, clock);
  const step = Math.min(read, MINUTE);
  return read && read - step + (item.owner.timeLeft(timerOf(item, clock)) ?? step);
}

/** Winds the clocks of items that have come from elsewhere.
 * @param {Player} player @param {boolean} showAll */
function keepRunning(player, showAll) {
  const items = player.items();
  for (const clock of clocks) {
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      if (item.get(clock.field, clock.index) === 0) continue;
      const stopped = player.timeLeft(timerOf(item, clock)) === null;
      if (stopped) wind(item, clock);
      if (stopped || showAll) clock.show(item, timeLeftOn(item, clock));
    }
  }
}

events.playerEntered.add(({ player }) => keepRunning(player, true));
events.inventoryChanged.add(({ player }) => keepRunning(player, false));

behavior("player", null, {
  timers: {
    /** @param {{ self: Player, data: { guid: Guid, field: number, step: number } }} event */
    itemClock({ self, data: { guid, field, step } }) {
      const item = self.findItem(guid);
      const clock = clocks.find((other) => other.field === field);
      if (!item || !clock) return;
      const left = reading(item, clock) - step;
      if (left > 0) item.set(field, left / clock.unit, clock.index);
      else clock.expire(item);
      // The ledger refuses changes during a transfer, and then the step is taken again.
      if (item.exists && reading(item, clock) > 0) wind(item, clock);
    },
  },
});
