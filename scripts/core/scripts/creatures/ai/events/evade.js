import { creatureEvents } from "../../events.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("evade", {});

creatureEvents.onEvade.add(({ self }) => raise(self, "evade"));
