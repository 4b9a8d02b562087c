import { hasStacks } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("hasAura", { watched: "always", test: hasStacks });
