import { hasHealth } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("health", { watched: "fighting", test: hasHealth });
