import { creatureEvents } from "../../events.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("death", {});

creatureEvents.onDeath.add(({ self, killer }) => raise(self, "death", { invoker: killer }));
