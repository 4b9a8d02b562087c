import { Power } from "realmsmith/protocol";
import { hasPower } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("energy", { watched: "fighting", test: (self, rule) => hasPower(self, rule, Power.Energy) });
