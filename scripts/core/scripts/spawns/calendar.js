// Which calendar events are on. Each world follows the clock; the realm keeps what game masters have overruled.
/** @import { CalendarEvent } from "realmsmith/content" */
/** @import { Hook, Topic, World } from "realmsmith/host" */
import { behavior, content, defineState, events, hook, now, topic } from "realmsmith/host";
import { MINUTE } from "../lib/time.js";

/** By event, whether it is held on or off. @typedef {Record<number, boolean>} Rulings */

/** An event has begun or ended while a world was running.
 * @type {Hook<{ world: World, event: CalendarEvent, active: boolean }>} */
export const calendarChanged = hook("calendar.changed");

/** `active` is null to go back to the dates. With no event, it only asks for the rulings.
 * @type {Topic<{ event?: number, active?: boolean | null }>} */
export const eventRuled = topic("calendar.ruled");
/** @type {Topic<Rulings>} */
const rulingsSent = topic("calendar.rulings");

/** The realm's, and each world's copy. */
const rulings = defineState("calendarRulings", { saved: true, initial: { events: /** @type {Rulings} */ ({}) } });
const calendar = defineState("calendar", { initial: { active: /** @type {number[] | null} */ (null) } });

/** @param {CalendarEvent} event */
function isScheduled({ start, end, minutes, everyMinutes }) {
  const elapsed = start ? (now() - Date.parse(start)) / MINUTE : -1;
  if (elapsed < 0 || (end && now() >= Date.parse(end))) return false;
  return (everyMinutes ? elapsed % everyMinutes : elapsed) < minutes;
}

/** @param {World} world */
function findActive(world) {
  const ruled = rulings(world).events;
  return content.ids("calendarEvent").filter((id) => {
    const event = content.calendarEvent(id);
    return ruled[id] ?? (event !== null && isScheduled(event));
  });
}

/** The numbers of the events that are on.
 * @param {World} world */
export function activeEvents(world) {
  calendar(world).active ??= findActive(world);
  return /** @type {number[]} */ (calendar(world).active);
}

/** @param {World} world @param {number} id */
export function isEventActive(world, id) {
  return activeEvents(world).includes(id);
}

/** @param {World} world */
function review(world) {
  const before = activeEvents(world);
  const active = findActive(world);
  calendar(world).active = active;
  for (const id of [...before, ...active]) {
    const event = before.includes(id) !== active.includes(id) && content.calendarEvent(id);
    if (event) calendarChanged.run({ world, event, active: active.includes(id) }, id);
  }
  if (content.ids("calendarEvent").length > 0) world.after("calendar", MINUTE - (now() % MINUTE));
}

eventRuled.onRealm(({ realm, data: { event, active } }) => {
  const ruled = rulings(realm).events;
  if (event && typeof active === "boolean") ruled[event] = active;
  else if (event) delete ruled[event];
  rulingsSent.toWorlds(ruled);
});

rulingsSent.onWorld(({ world, data }) => {
  if (JSON.stringify(data) === JSON.stringify(rulings(world).events)) return;
  rulings(world).events = { ...data };
  review(world);
});

events.worldStarted.add(({ world }) => {
  review(world);
  eventRuled.toRealm({});
});

events.reloaded.add(({ world, changes }) => {
  if (changes.some(({ kind }) => kind === "calendarEvent")) review(world);
});

behavior("world", null, { timers: { calendar: ({ self }) => review(self) } });
