import { isPlayer } from "../../../units/kinds.js";
import { creatureEvents } from "../../events.js";
import { raise } from "../interpreter.js";
import { aiEvents } from "../registry.js";

aiEvents.set("kill", {});

creatureEvents.onKill.add(({ self, victim }) => {
  if (isPlayer(victim)) raise(self, "kill", { invoker: victim });
});
