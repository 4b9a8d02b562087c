import { contactDistance } from "../../../combat/reach.js";
import { isWithin, ofVictim } from "../measures.js";
import { aiEvents } from "../registry.js";

// The distance is between their bodies.
aiEvents.set(
  "victimInRange",
  ofVictim((victim, rule, self) =>
    isWithin(rule.distance, Math.max(0, self.distanceTo(victim) - contactDistance(self, victim))),
  ),
);
