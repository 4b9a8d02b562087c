import { isCasting } from "../../../spells/cast.js";
import { ofVictim } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("victimCasting", ofVictim(isCasting));
