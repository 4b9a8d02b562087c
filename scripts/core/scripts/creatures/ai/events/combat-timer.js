import { aiEvents } from "../registry.js";

aiEvents.set("combatTimer", { watched: "fighting", timed: true });
