import { content } from "realmsmith/host";
import { notify } from "../chat/speech.js";
import { activeEvents, eventRuled } from "../spawns/calendar.js";
import { reference } from "./arguments.js";
import { addCommand } from "./registry.js";

const RULINGS = new Map([
  ["start", { active: true, report: "is on until you say otherwise" }],
  ["stop", { active: false, report: "is off until you say otherwise" }],
  ["auto", { active: null, report: "follows its dates" }],
]);

addCommand(
  "event",
  {
    access: "gm",
    args: "[start|stop|auto EVENT]",
    help: "Lists the calendar events that are on, or overrules one's dates.",
  },
  ({ player, args: [verb, ref], usage }) => {
    if (!verb) {
      const names = activeEvents(player.world).map((id) => `${content.calendarEvent(id)?.name} (${id})`);
      return notify(player, names.length > 0 ? `On now: ${names.join(", ")}.` : "No event is on.");
    }
    const ruling = RULINGS.get(verb.toLowerCase());
    if (!ruling || !ref) return usage();
    const event = content.calendarEvent(reference(ref));
    if (!event) return usage(`There is no event ${ref}.`);
    eventRuled.toRealm({ event: event.id, active: ruling.active });
    notify(player, `${event.name} ${ruling.report}.`);
  },
);
