import { summonNews } from "../../summons.js";
import { raise } from "../interpreter.js";
import { isAbout } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("summoned", { test: (_, rule, { invoker }) => isAbout(rule, invoker) });

summonNews.add("summoned", ({ summoner, creature }) => raise(summoner, "summoned", { invoker: creature }));
