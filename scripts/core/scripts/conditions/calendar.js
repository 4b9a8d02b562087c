import { isEventActive } from "../spawns/calendar.js";
import { conditionTest } from "./check.js";

conditionTest("calendarEvent", ({ world }, { events }) => events.some((id) => isEventActive(world, id)));
