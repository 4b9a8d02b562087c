import { creatureEvents } from "../../events.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("aggro", {});

creatureEvents.onAggro.add(({ self, target }) => raise(self, "aggro", { invoker: target }));
