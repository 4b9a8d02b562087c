import { hasStacks } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("lacksAura", { watched: "always", test: (self, rule) => !hasStacks(self, rule) });
