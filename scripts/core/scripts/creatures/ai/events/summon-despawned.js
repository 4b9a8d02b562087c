import { summonNews } from "../../summons.js";
import { raise } from "../interpreter.js";
import { isAbout } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("summonDespawned", { test: (_, rule, { invoker }) => isAbout(rule, invoker) });

summonNews.add("summonDespawned", ({ summoner, creature }) =>
  raise(summoner, "summonDespawned", { invoker: creature }),
);
