import { hasStacks, ofVictim } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("victimHasAura", ofVictim(hasStacks));
