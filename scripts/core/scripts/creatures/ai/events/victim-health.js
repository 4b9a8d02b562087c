import { hasHealth, ofVictim } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("victimHealth", ofVictim(hasHealth));
