import { Power } from "realmsmith/protocol";
import { hasPower, ofVictim } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set(
  "victimMana",
  ofVictim((victim, rule) => hasPower(victim, rule, Power.Mana)),
);
