import { aiEvents } from "../registry.js";

aiEvents.set("idleTimer", { watched: "idle", timed: true });
