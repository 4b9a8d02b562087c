import { aiEvents } from "../registry.js";

aiEvents.set("timer", { watched: "always", timed: true });
