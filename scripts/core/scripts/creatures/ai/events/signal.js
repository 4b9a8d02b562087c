import { signalled } from "../../signals.js";
import { raise } from "../interpreter.js";
import { isAbout } from "../measures.js";
import { aiEvents } from "../registry.js";

aiEvents.set("signal", {
  test: (_, rule, { sender, detail: signal }) => rule.signal === signal && isAbout(rule, sender),
});

signalled.add(({ self, sender, signal, invoker }) => raise(self, "signal", { invoker, sender, detail: signal }));
