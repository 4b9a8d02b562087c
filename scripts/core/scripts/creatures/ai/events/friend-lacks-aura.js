import { findTarget } from "../../targets.js";
import { aiEvents } from "../registry.js";

aiEvents.set("friendLacksAura", {
  watched: "always",
  test: (self, { radius, spell }) => findTarget(self, "friendMissingAura", { radius, aura: spell }),
});
