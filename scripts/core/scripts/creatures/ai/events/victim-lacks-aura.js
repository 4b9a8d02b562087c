import { hasStacks, ofVictim } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set(
  "victimLacksAura",
  ofVictim((victim, rule) => !hasStacks(victim, rule)),
);
