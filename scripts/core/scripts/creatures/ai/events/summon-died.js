import { summonNews } from "../../summons.js";
import { raise } from "../interpreter.js";
import { isAbout } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("summonDied", { test: (_, rule, { invoker }) => isAbout(rule, invoker) });

summonNews.add("summonDied", ({ summoner, creature }) => raise(summoner, "summonDied", { invoker: creature }));
