import { returned } from "../../evading.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("reachedHome", {});

returned.add(({ creature }) => raise(creature, "reachedHome"));
